import { type Amendment, isPending } from "../../domain/amendment.js";
import { type Comment, lastEdit, type Thread } from "../../github/threads.js";
import { textHash } from "../../render/markers.js";
import { ruleText } from "../../rules/rule-text.js";
import { readProposalMarker, ruleInBody } from "./bodies.js";
import { APPROVE_AGAIN } from "./land.js";
import { inspectBranch } from "./proposal-branch.js";
import type { Remote } from "./remote.js";

/**
 * What the reviewer saw when they approved. `text` is set if a writer had reworded the rule in the body by then;
 * `head` is the commit, if a person had edited the PR; a `refusal` says why we cannot be sure.
 */
export async function approvedText(
  remote: Remote,
  amendment: Amendment,
  thread: Thread,
  comment: Comment,
): Promise<{ text?: string; head?: string; refusal?: string }> {
  const after = (time: string) => Date.parse(time) > Date.parse(comment.createdAt);
  const marked = readProposalMarker(thread.body)?.text;
  const isBehind = marked !== undefined && marked !== textHash(amendment);
  const notShown = { refusal: `The stored rule was not the one shown here. ${APPROVE_AGAIN}` };
  const branch = thread.isPull && thread.open ? await inspectBranch(remote, amendment) : undefined;
  if (branch?.edited) {
    if (after(branch.date)) return { refusal: `The PR was changed after this approval. ${APPROVE_AGAIN}` };
    return isBehind ? notShown : { head: branch.head };
  }
  const shown = ruleInBody(thread.body);
  const looksStored = shown === undefined || shown === ruleText(amendment.proposedText);
  if (isBehind && (isPending(amendment) || !looksStored)) {
    // A command of a writer changed the rule and the body has yet to follow; otherwise the state was tampered with.
    const byCommand = amendment.originalText !== undefined && Object.keys(amendment.answers ?? {}).length > 0;
    return byCommand ? {} : notShown;
  }
  if (looksStored) return {};

  const edit = await lastEdit(remote.github, thread.number);
  if (edit && !(await remote.hasWriteAccess(edit.by))) {
    return {
      refusal:
        "The proposed text was last edited by someone without write access. Edit it yourself, or use `/modify-amendment NEW TEXT`, and approve again.",
    };
  }
  // Without GraphQL, the event shows the body as it was at the comment, and otherwise any later activity may be an edit.
  const snapshot = remote.trigger?.commentId === comment.id ? remote.trigger.body : undefined;
  const late =
    snapshot === undefined
      ? after(edit?.at ?? new Date(Date.parse(thread.updatedAt) - 50).toISOString())
      : ruleInBody(snapshot) !== shown;
  if (late) return { refusal: `The proposed text was edited after this approval. ${APPROVE_AGAIN}` };
  const exact = ruleText(shown).replaceAll("`", "") === shown.replaceAll("`", "").replace(/\s+/g, " ");
  return exact
    ? { text: shown }
    : { refusal: "The edited rule holds hidden text, markup or a secret. Take that out, and approve again." };
}
