import type { Plan } from "../../amendments/plan.js";
import { type Amendment, isPending } from "../../domain/amendment.js";
import { branchOf } from "../../domain/paths.js";
import { deleteBranch } from "../../github/branches.js";
import { mergePull } from "../../github/pulls.js";
import { closeThread, getThread, postComment, setLabels, type Thread } from "../../github/threads.js";
import { compareUrl } from "../../render/links.js";
import { closingNotice, noticeBody, REMINDER } from "../../render/notices.js";
import { APPLY_SUBJECT, REVIEW_LABEL } from "../../render/proposal.js";
import { inertMarkdown } from "../../text/escape.js";
import type { Unanswered } from "./catch-up.js";
import { type Conversation, isMain } from "./conversations.js";
import { inspectBranch } from "./proposal-branch.js";
import type { Remote } from "./remote.js";

/** A flood of commands from strangers must not spend the rate limit. */
export const MOST_REPLIES = 10;
const MERGED = "Merged.";

/**
 * Says and does on one thread what is still owed: the merge, the close, each reply, the reminder. The comment comes
 * last, since it is the proof that the rest was done. True if a PR was merged.
 */
export async function announce(
  remote: Remote,
  conversation: Conversation,
  amendment: Amendment,
  owed: readonly Unanswered[],
  plan: Plan,
): Promise<boolean> {
  const { thread, said } = conversation;
  const say = async (topics: string[], text: string) => {
    await postComment(remote.github, thread.number, noticeBody(topics, text));
    topics.forEach((topic) => said.add(topic));
  };
  const closedTopic = `closed:${amendment.status}`;
  // Once we have closed it, an open thread is one that a person reopened. It is closed again only on a new decision.
  const decidedAnew = owed.some(({ commentId }) => amendment.answers?.[commentId] !== undefined);
  const closes = !isPending(amendment) && (decidedAnew || ![...said].some((topic) => topic.startsWith("closed:")));
  if (closes) await retire(remote, conversation, amendment);

  let merged = false;
  let announced = !closes;
  const replies = owed.map((each) => ({ ...each, carriedOut: amendment.answers?.[each.commentId] !== undefined }));
  for (const { commentId, command, refusal, carriedOut } of replies.filter(
    (each, at) => each.carriedOut || at < MOST_REPLIES,
  )) {
    const ruling = plan.rulings.find(({ decision }) => decision.commentId === commentId);
    let text = inertMarkdown(refusal ?? amendment.answers?.[commentId] ?? ruling?.answer ?? "");
    const approves = carriedOut && command === "approve";
    // The run that merged it did not live to say so.
    const late = approves && thread.mergedAt !== undefined;
    if (late) text += ` ${MERGED}`;
    else if (approves && isPending(amendment) && amendment.approval) {
      const outcome = await land(remote, thread, amendment);
      merged ||= outcome.merged;
      text += ` ${outcome.text}`;
    }
    const tellsEnd = carriedOut && !late;
    await say([`reply:${commentId}`, ...(tellsEnd && !announced ? [closedTopic] : [])], text);
    announced ||= tellsEnd;
  }
  if (!announced) await say([closedTopic], closingNotice(amendment));
  const remind =
    isPending(amendment) && amendment.remindedAt && !amendment.approval && thread.open && isMain(amendment, thread);
  if (remind && !said.has("reminder")) await say(["reminder"], REMINDER);
  return merged;
}

async function retire({ github }: Remote, { thread }: Conversation, amendment: Amendment): Promise<void> {
  if (thread.open) await closeThread(github, thread, amendment.appliedCycle !== undefined);
  if (thread.labels.includes(REVIEW_LABEL))
    await setLabels(
      github,
      thread.number,
      thread.labels.filter((label) => label !== REVIEW_LABEL),
    );
  // The branch of a PR that was not merged stays, so that the PR can be reopened.
  if (thread.mergedAt) await deleteBranch(github, branchOf(amendment.id));
}

/** Takes an approved amendment as far towards the default branch as we may. */
export async function land(
  remote: Remote,
  thread: Thread,
  amendment: Amendment,
): Promise<{ merged: boolean; text: string }> {
  const branch = branchOf(amendment.id);
  if (!thread.isPull) {
    const number = amendment.prNumber ?? remote.opened.get(amendment.id)?.number;
    const next = number
      ? `Merge #${number}`
      : `[Open a pull request](${compareUrl(remote.url, remote.defaultBranch, branch)}) and merge it`;
    return { merged: false, text: `The default branch is protected. ${next} to apply it.` };
  }
  const found = await inspectBranch(remote, amendment);
  // The approval may have been saved by an earlier run, which died before it could merge.
  if (found?.edited && Date.parse(found.date) > Date.parse(amendment.approval?.at ?? "")) {
    const again = "Read it, and comment `/approve-amendment` again.";
    return { merged: false, text: `The PR was changed after this approval, so it was not merged. ${again}` };
  }
  const gone = async () =>
    (await getThread(remote.github, thread.number, true))?.mergedAt ? undefined : "its branch is gone";
  const refusal = await (found ? mergePull(remote.github, thread.number, found.head, APPLY_SUBJECT) : gone());
  if (refusal === undefined) return { merged: true, text: MERGED };
  return {
    merged: false,
    text: `It could not be merged from here (${inertMarkdown(refusal)}). Merge it when you can; it will not expire.`,
  };
}
