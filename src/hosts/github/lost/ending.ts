import type { CommentCommand } from "../../../amendments/commands.js";
import type { Review } from "../../../amendments/record.js";
import type { Ending } from "../../../amendments/restore.js";
import { whoClosed } from "../../../github/threads.js";
import type { Settings } from "../../../settings/schema.js";
import { approvingReview } from "../authority.js";
import type { Discussion } from "../discussion.js";
import type { Remote } from "../remote.js";
import { answeredCommands } from "./commands.js";

/** How a proposal ended: our last notice there gives the status, and the commands that we answered give who and why. */
export async function endingOf(
  remote: Remote,
  settings: Settings,
  discussion: Discussion,
): Promise<Ending | undefined> {
  const { thread, said, end } = discussion;
  if (!end) return undefined;
  const { at } = end;
  // An approval expires only when its edit is lost, and the playbook tells whether that is still so.
  const status = end.status === "expired" && said.has("closed:approved") ? "approved" : end.status;
  // It was reopened and merged since.
  if (thread.mergedAt && status !== "approved" && status !== "rolled_back") return undefined;
  if (status === "expired" || status === "superseded") return { status, at };

  const commands = await answeredCommands(remote, settings, discussion);
  const last = (name: CommentCommand["name"]) => commands.findLast((each) => each.name === name)?.review;
  const closing = async (): Promise<Review & { unreviewed?: boolean }> => {
    const closer = thread.open ? undefined : await whoClosed(remote.github, thread);
    const closed = { by: closer?.login, at: thread.closedAt ?? at };
    if (!thread.mergedAt || !closer?.isBot) return closed;
    return (await approvingReview(remote, settings, thread)) ?? { ...closed, unreviewed: true };
  };
  if (status === "rejected")
    return { ...(last("reject") ?? (await closing())), status, never: commands.some(({ never }) => never) };
  // A bot may have merged after an approval that we refused.
  const approval = (said.has("unreviewed") ? undefined : last("approve")) ?? (await closing());
  return { ...approval, at: thread.mergedAt ?? approval.at, status, rollback: last("rollback") ?? { at } };
}
