import { isCarriedOutIn } from "../../amendments/apply.js";
import type { Amendment } from "../../domain/amendment.js";
import { markReady, mergePull } from "../../github/pulls.js";
import { getThread, type Thread } from "../../github/threads.js";
import { APPLY_SUBJECT } from "../../render/proposal.js";
import { editInBody } from "./bodies.js";
import { isRewordingOf } from "./branch-rule.js";
import { inspectBranch, playbookAt, type Proposal } from "./proposal-branch.js";
import type { Remote } from "./remote.js";

export const APPROVE_AGAIN = "Read it, and comment `/approve-amendment` again.";
export const WILL_RETRY = "Every later run tries again, and it will not expire.";

type Landing = { outcome: "merged" } | { outcome: "unmerged"; why: string };

const MERGED: Landing = { outcome: "merged" };
const unmerged = (why: string): Landing => ({ outcome: "unmerged", why });

/**
 * Merges an approved PR, if its branch holds what was approved. Otherwise says why not. Only a fresh approval ends a
 * draft: one that a person made of it afterwards is a wish to wait.
 */
export async function land(
  remote: Remote,
  { amendment, edit }: Proposal,
  thread: Thread,
  isFresh: boolean,
): Promise<Landing> {
  const { github, mergeMethods: methods } = remote;
  const { number } = thread;
  const branch = await inspectBranch(remote, amendment);
  if (!branch)
    return (await getThread(github, number, true))?.mergedAt
      ? MERGED
      : unmerged("It was not merged: its branch is gone.");
  if (branch.edited && !(await isApprovedCommit(remote, branch.head, amendment)))
    return unmerged(`The PR was changed after this approval, so it was not merged. ${APPROVE_AGAIN}`);
  if (editInBody(thread.body, amendment) !== undefined)
    return unmerged(`The proposed text was edited after this approval, so it was not merged. ${APPROVE_AGAIN}`);
  if (!isCarriedOutIn((await playbookAt(remote, branch.head, edit.file)).text, amendment, edit.before))
    return unmerged(`It was not merged: its branch does not hold the approved text. ${WILL_RETRY}`);

  const stillDraft = `Mark it ready for review. ${WILL_RETRY}`;
  if (thread.draft && !isFresh) return unmerged(`It was not merged: it is a draft. ${stillDraft}`);
  const notReady = thread.draft ? await markReady(github, thread) : undefined;
  if (notReady !== undefined)
    return unmerged(`It was not merged: it is a draft, and stays one (${notReady}). ${stillDraft}`);

  const refusal = await mergePull(github, { number, sha: branch.head, title: APPLY_SUBJECT, methods });
  return refusal === undefined
    ? MERGED
    : unmerged(`It could not be merged from here (${refusal}). You can merge it yourself. ${WILL_RETRY}`);
}

/** The commit that was approved, or that one with the approved words put in. */
async function isApprovedCommit(remote: Remote, head: string, amendment: Amendment): Promise<boolean> {
  const approved = amendment.approval?.head;
  if (approved === undefined) return false;
  return head === approved || isRewordingOf(remote, { from: approved, to: head }, amendment);
}
