import { parseCommand } from "../amendments/commands.js";
import { BRANCH_PREFIX } from "../domain/paths.js";
import { readNoticeTopics } from "../hosts/github/bodies.js";
import type { Trigger } from "../hosts/github/remote.js";

export interface Payload {
  action?: string;
  issue?: { number: number; body?: string | null };
  comment?: { id: number; body?: string };
  pull_request?: { number: number; head?: { ref?: string; sha?: string; repo?: { full_name?: string } | null } };
}

export type Choice = { command: "retro"; ifDue: boolean } | { command: "review" } | { command: "none"; why: string };

/** What `command: auto` does on an event. */
export function chooseCommand(
  event: string,
  { action, comment, pull_request: pull }: Payload,
  repository: string,
): Choice {
  if (event === "issue_comment") {
    const body = comment?.body ?? "";
    // With a personal token, our own comments start workflows too.
    const isCommand = action === "created" && parseCommand(body) !== undefined && !readNoticeTopics(body).length;
    return isCommand ? { command: "review" } : { command: "none", why: "The comment holds no new amendment command." };
  }
  if (event.startsWith("pull_request")) {
    const ours =
      pull?.head?.ref?.startsWith(BRANCH_PREFIX) === true && (pull.head.repo?.full_name ?? repository) === repository;
    return ours && action === "closed"
      ? { command: "review" }
      : { command: "none", why: "The event does not close an amendment's pull request." };
  }
  if (event === "issues")
    return action === "closed" ? { command: "review" } : { command: "none", why: "The event does not close an issue." };
  return { command: "retro", ifDue: event !== "workflow_dispatch" };
}

export function triggerOf({ issue, comment, pull_request: pull }: Payload): Trigger | undefined {
  const number = issue?.number ?? pull?.number;
  return number === undefined ? undefined : { number, commentId: comment?.id, body: issue?.body ?? undefined };
}
