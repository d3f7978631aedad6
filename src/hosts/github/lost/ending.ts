import { type CommentCommand, parseCommand } from "../../../amendments/commands.js";
import type { Review } from "../../../amendments/record.js";
import type { Ending } from "../../../amendments/restore.js";
import { whoClosed } from "../../../github/threads.js";
import type { Settings } from "../../../settings/schema.js";
import { whyVoid } from "../authority.js";
import type { Discussion, Remote } from "../remote.js";

/** How a proposal ended: our last notice there gives the status, and the commands that we answered give who and why. */
export async function endingOf(
  remote: Remote,
  settings: Settings,
  discussion: Discussion,
): Promise<Ending | undefined> {
  const { thread, end } = discussion;
  if (!end) return undefined;
  const { status, at } = end;
  // It was reopened and merged since.
  if (thread.mergedAt && status !== "approved" && status !== "rolled_back") return undefined;
  if (status === "expired" || status === "superseded") return { status, at };

  const commands = await answeredCommands(remote, settings, discussion);
  const last = (name: CommentCommand["name"]) => commands.findLast((each) => each.name === name)?.review;
  const closing = async (): Promise<Review> => {
    const closer = thread.open ? undefined : await whoClosed(remote.github, thread);
    return { by: closer?.login, at: thread.closedAt ?? at };
  };
  if (status === "rejected")
    return { ...(last("reject") ?? (await closing())), status, never: commands.some(({ never }) => never) };
  const approval = last("approve") ?? (await closing());
  return { ...approval, at: thread.mergedAt ?? approval.at, status, rollback: last("rollback") ?? { at } };
}

async function answeredCommands(remote: Remote, settings: Settings, { comments = [], said }: Discussion) {
  const commands: (CommentCommand & { review: Review })[] = [];
  for (const comment of comments.filter(({ id }) => said.has(`reply:${id}`))) {
    const command = parseCommand(comment.body);
    if (!command || (await whyVoid(remote, settings, comment))) continue;
    commands.push({ ...command, review: { by: comment.author.login, at: comment.createdAt, notes: command.argument } });
  }
  return commands;
}
