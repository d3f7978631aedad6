import { type CommentCommand, parseCommand } from "../../../amendments/commands.js";
import type { Decision } from "../../../amendments/decide.js";
import type { Review } from "../../../amendments/record.js";
import { type Amendment, isPending } from "../../../domain/amendment.js";
import { ruleText } from "../../../rules/rule-text.js";
import type { Settings } from "../../../settings/schema.js";
import { whyVoid } from "../authority.js";
import type { Discussion } from "../discussion.js";
import type { Remote } from "../remote.js";
import { readRecord } from "./record.js";

type Answered = CommentCommand & { commentId: number; review: Review };

/** The reviewers' commands that have our reply, whether they were carried out or not. */
export async function answeredCommands(
  remote: Remote,
  settings: Settings,
  { comments = [], said }: Pick<Discussion, "comments" | "said">,
): Promise<Answered[]> {
  const commands: Answered[] = [];
  for (const comment of comments.filter(({ id }) => said.has(`reply:${id}`))) {
    const command = parseCommand(comment.body);
    if (!command || (await whyVoid(remote, settings, comment))) continue;
    const review = { by: comment.author.login, at: comment.createdAt, notes: command.argument };
    commands.push({ ...command, commentId: comment.id, review });
  }
  return commands;
}

/** What a command did that an older state, as after a force-push, does not know: new words, or a rejection for good. */
export async function forgottenDecision(
  remote: Remote,
  settings: Settings,
  discussion: Discussion,
  amendment: Amendment,
): Promise<Decision | undefined> {
  const { thread, comments, said, end } = discussion;
  const lastKnown = Math.max(0, ...Object.keys(amendment.answers ?? {}).map(Number));
  const unknown = () =>
    answeredCommands(remote, settings, { said, comments: comments?.filter(({ id }) => id > lastKnown) });

  if (isPending(amendment)) {
    const record = readRecord(thread.body);
    if (!record || record.proposedText === amendment.proposedText) return undefined;
    // Most often it is the body that is behind. It is ahead only if a command that the state lacks gave it its words.
    const isFirstRewording = record.originalText !== undefined && amendment.originalText === undefined;
    const cause = (await unknown()).findLast(({ name, argument }) =>
      name === "modify" ? ruleText(argument) === record.proposedText : name === "approve" && isFirstRewording,
    );
    return (
      cause && { type: "reworded", text: record.proposedText, amendmentId: amendment.id, commentId: cause.commentId }
    );
  }

  const mayBecomeFinal = !amendment.never && ["rejected", "expired"].includes(amendment.status);
  if (!mayBecomeFinal || end?.status !== "rejected") return undefined;
  // One that was carried out lies between the stored decision and our last notice of the end.
  const final = (await unknown()).find(({ name, never, review: { at = "" } }) => {
    const time = Date.parse(at);
    return name === "reject" && never && time > Date.parse(amendment.reviewedAt ?? "") && time <= Date.parse(end.at);
  });
  return (
    final && { ...final.review, type: "reject", never: true, amendmentId: amendment.id, commentId: final.commentId }
  );
}
