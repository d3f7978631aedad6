import type { Plan } from "../../amendments/plan.js";
import { type Amendment, isPending } from "../../domain/amendment.js";
import { branchOf } from "../../domain/paths.js";
import { deleteBranch } from "../../github/branches.js";
import { orRefusal, Refusal } from "../../github/errors.js";
import { closeThread, postComment, setLabels, type Thread } from "../../github/threads.js";
import { compareUrl } from "../../render/links.js";
import { closingNotice, noticeBody, REMINDER } from "../../render/notices.js";
import { REVIEW_LABEL } from "../../render/proposal.js";
import { inertMarkdown } from "../../text/escape.js";
import type { Progress } from "./advance.js";
import type { Unanswered } from "./catch-up.js";
import { type Conversation, isMain, knowsItsEnd } from "./conversations.js";
import { attempt } from "./refusals.js";
import type { Remote } from "./remote.js";

/** A flood of commands from strangers must not spend the rate limit. */
export const MOST_REPLIES = 10;

/** What one thread is owed. */
export interface Debt {
  conversation: Conversation;
  amendment: Amendment;
  commands: readonly Unanswered[];
  progress: Progress;
}

/**
 * Says and does on one thread what is still owed: the close, each reply, the reminder. The notice of the end comes
 * last, since it is the proof that the rest was done.
 */
export async function announce(remote: Remote, debt: Debt, plan: Plan): Promise<void> {
  const { conversation, amendment, commands } = debt;
  const { thread, said } = conversation;
  const isCarriedOut = ({ commentId }: Unanswered) => amendment.answers?.[commentId] !== undefined;
  // Once we have closed it, an open thread is one that a person reopened. It is closed again only on a new decision.
  const closes = !isPending(amendment) && (commands.some(isCarriedOut) || !knowsItsEnd(conversation, amendment));
  let endTopics = closes && (await retire(remote, thread, amendment)) ? topicsOfEnd(amendment) : [];

  for (const command of commands.filter((each, at) => isCarriedOut(each) || at < MOST_REPLIES)) {
    // The reply to an approval whose merge is past leaves the end to a notice of its own.
    const tellsEnd = isCarriedOut(command) && !(command.command === "approve" && thread.mergedAt);
    const topics = [`reply:${command.commentId}`, ...(tellsEnd ? endTopics : [])];
    await say(remote, conversation, topics, replyTo(command, remote, debt, plan));
    if (tellsEnd) endTopics = [];
  }
  if (endTopics.length) await say(remote, conversation, endTopics, closingNotice(amendment));
  const remind =
    isPending(amendment) && amendment.remindedAt && !amendment.approval && thread.open && isMain(amendment, thread);
  if (remind && !said.has("reminder")) await say(remote, conversation, ["reminder"], REMINDER);
}

const topicsOfEnd = ({ status, unreviewed }: Amendment) => [`closed:${status}`, ...(unreviewed ? ["unreviewed"] : [])];

/** A person's token may comment on a locked thread, and the workflow's may not. */
async function say(remote: Remote, { thread, said }: Conversation, topics: string[], text: string): Promise<void> {
  const result = await orRefusal(postComment(remote.github, thread.number, noticeBody(topics, text)));
  if (!(result instanceof Refusal)) topics.forEach((topic) => said.add(topic));
  else if (thread.locked) remote.logger.warn(`#${thread.number} is locked, so this could not be said there: ${text}`);
  else throw result.error;
}

function replyTo({ commentId, command }: Unanswered, remote: Remote, debt: Debt, plan: Plan): string {
  const { amendment, progress } = debt;
  const answer = amendment.answers?.[commentId];
  if (answer === undefined) {
    const ruling = plan.rulings.find(({ decision }) => decision.commentId === commentId);
    return inertMarkdown(amendment.declined?.[commentId] ?? ruling?.answer ?? "");
  }
  if (command === "modify" && progress.behind) {
    const warning = "The new wording is saved, but it is not shown here yet. Every later run tries again.";
    return `${warning} ${inertMarkdown(progress.behind)}`;
  }
  return [inertMarkdown(answer), command === "approve" && afterApproval(remote, debt)].filter(Boolean).join(" ");
}

/** How far an approved amendment got towards the default branch, unless the answer says so itself. */
function afterApproval(remote: Remote, { amendment, conversation, progress }: Debt): string | undefined {
  if (progress.merged || conversation.thread.mergedAt) return "Merged.";
  if (!isPending(amendment) || !amendment.approval) return undefined;
  const obstacle = progress.unmerged ?? progress.undelivered;
  if (obstacle) return inertMarkdown(obstacle);
  const number = amendment.prNumber ?? remote.memory.opened.get(amendment.id)?.number;
  const next = number
    ? `Merge #${number}`
    : `[Open a pull request](${compareUrl(remote.url, remote.defaultBranch, branchOf(amendment.id))}) and merge it`;
  return `The default branch is protected. ${next} to apply it.`;
}

/** False if the thread is left open or still asks for review. */
async function retire(remote: Remote, thread: Thread, { id, appliedCycle }: Amendment): Promise<boolean> {
  const { github } = remote;
  const { number, labels } = thread;
  const isClosed =
    !thread.open ||
    (await attempt(remote, `close #${number}`, closeThread(github, thread, appliedCycle !== undefined)));
  const kept = labels.filter((label) => label !== REVIEW_LABEL);
  const isUnlabelled =
    kept.length === labels.length ||
    (await attempt(remote, `take a label off #${number}`, setLabels(github, number, kept)));
  // The branch of a PR that was not merged stays, so that the PR can be reopened.
  if (thread.mergedAt) await attempt(remote, `delete the branch ${branchOf(id)}`, deleteBranch(github, branchOf(id)));
  return isClosed && isUnlabelled;
}
