import { isCarriedOutIn } from "../../amendments/apply.js";
import type { Decision } from "../../amendments/decide.js";
import { type Amendment, isPending } from "../../domain/amendment.js";
import { wordsRule } from "../../domain/proposal.js";
import { readCommit } from "../../github/branches.js";
import { type Comment, lastEdit, type Thread } from "../../github/threads.js";
import { linesIn } from "../../playbooks/lines.js";
import { textHash } from "../../render/markers.js";
import { ruleText } from "../../rules/rule-text.js";
import { diffLines, editInBody, readProposalMarker, ruleInBody } from "./bodies.js";
import { isRewordingOf, ruleAt, whoWroteRule } from "./branch-rule.js";
import { APPROVE_AGAIN } from "./land.js";
import { inspectBranch, playbookAt, type ProposalBranch } from "./proposal-branch.js";
import type { Remote } from "./remote.js";

export interface Approving {
  remote: Remote;
  /** As its thread was last brought up to date with. */
  amendment: Amendment;
  /** Its file on the default branch. */
  base: string;
  thread: Thread;
  comment: Comment;
  /** A `/modify-amendment` that this run carries out just before. Neither the body nor the branch shows it yet. */
  modified: Decision | undefined;
}

/** `text` is set if a writer had reworded the rule by hand; `head` is the commit, if a person had edited the PR. */
type Seen = { outcome: "seen"; text?: string; head?: string } | { outcome: "unsure"; why: string };

const unsure = (why: string): Seen => ({ outcome: "unsure", why });
const isAfter = (time: string, other = "") => Date.parse(time) > Date.parse(other);

const SET_WORDS = "Set its words with `/modify-amendment NEW TEXT`, and approve again.";
const NOT_SHOWN = unsure(`The stored rule was not the one shown here. ${APPROVE_AGAIN}`);
const REWORDED_TWICE = unsure(`The rule was both edited and changed by a command. ${APPROVE_AGAIN}`);

/** What the reviewer saw when they approved, or why we cannot be sure. */
export async function approvedText(approving: Approving): Promise<Seen> {
  const { remote, amendment, thread, modified } = approving;
  if (modified && (await mayBeEditedSince(approving, modified))) return REWORDED_TWICE;
  const own = amendment.lines && linesIn(amendment.lines).map((line) => line.trim());
  if (own && diffLines(thread.body, "+").some((line) => !own.includes(line.trim())))
    return unsure(
      "The diff here is not the stored change. Put it back as it was, or reject this and edit the file by hand.",
    );
  const branch = thread.isPull && thread.open ? await inspectBranch(remote, amendment) : undefined;
  if (branch?.edited) return seenOnBranch(approving, branch);
  return modified ? { outcome: "seen" } : seenInBody(approving);
}

async function mayBeEditedSince({ remote, amendment, thread }: Approving, { at }: Decision): Promise<boolean> {
  if (editInBody(thread.body, amendment) === undefined) return false;
  const edit = await lastEdit(remote.github, thread.number);
  return !edit || isAfter(edit.at, at);
}

function isBehind({ amendment, thread }: Approving): boolean {
  const marked = readProposalMarker(thread.body)?.text;
  return marked !== undefined && marked !== textHash(amendment);
}

async function seenOnBranch(approving: Approving, branch: ProposalBranch): Promise<Seen> {
  const { remote, amendment, thread, modified } = approving;
  const head = await headAtApproval(approving, branch);
  if (head === undefined) return unsure(`The PR was changed after this approval. ${APPROVE_AGAIN}`);
  if (!modified && isBehind(approving)) return NOT_SHOWN;

  if (!wordsRule(amendment)) {
    const { text } = await playbookAt(remote, branch.head, amendment.targetFile);
    if (isCarriedOutIn(text, amendment, approving.base)) return { outcome: "seen", head };
    if (amendment.lines) return unsure("The PR's branch no longer holds the change as proposed. Merge it yourself.");
    return unsure("The PR's branch no longer removes the rule. Take it out there, and approve again.");
  }
  const rule = await ruleAt(remote, branch.head, amendment);
  if (rule === undefined)
    return unsure("The PR's branch no longer holds the rule. Put its line back, with its tag, and approve again.");

  const isStored = rule === ruleText(amendment.proposedText);
  if (modified) return !isStored && isAfter(branch.date, modified.at) ? REWORDED_TWICE : { outcome: "seen", head };
  if ((editInBody(thread.body, amendment) ?? rule) !== rule)
    return unsure(`The rule in the description is not the one on the PR's branch. ${SET_WORDS}`);
  if (isStored) return { outcome: "seen", head };
  const writer = await whoWroteRule(remote, branch.head, amendment);
  if (!writer || !(await remote.hasWriteAccess(writer)))
    return unsure(
      `The rule on the PR's branch was changed, and not by a person known to have write access. ${SET_WORDS}`,
    );
  return exactly(rule, head);
}

/** Undefined if the branch has changed since, unless by our own commit for an earlier `/modify-amendment`. */
async function headAtApproval(
  { remote, amendment, comment }: Approving,
  { head, date, rewords }: ProposalBranch,
): Promise<string | undefined> {
  if (!isAfter(date, comment.createdAt)) return head;
  if (rewords === undefined || isAfter((await readCommit(remote.github, rewords)).date, comment.createdAt))
    return undefined;
  return (await isRewordingOf(remote, { from: rewords, to: head }, amendment)) ? rewords : undefined;
}

async function seenInBody(approving: Approving): Promise<Seen> {
  const { remote, amendment, thread, comment } = approving;
  const shown = wordsRule(amendment) ? ruleInBody(thread.body) : undefined;
  const looksStored = shown === undefined || shown === ruleText(amendment.proposedText);
  if (isBehind(approving) && (isPending(amendment) || !looksStored)) {
    // A command of a writer changed the rule and the body has yet to follow; otherwise the state was tampered with.
    const byCommand = amendment.originalText !== undefined && Object.keys(amendment.answers ?? {}).length > 0;
    return byCommand && editInBody(thread.body, amendment) === undefined ? { outcome: "seen" } : NOT_SHOWN;
  }
  if (looksStored) return { outcome: "seen" };

  const edit = await lastEdit(remote.github, thread.number);
  if (edit && !(await remote.hasWriteAccess(edit.by)))
    return unsure(
      "The proposed text was last edited by someone without write access. Edit it yourself, or use `/modify-amendment NEW TEXT`, and approve again.",
    );
  // Without GraphQL, the event shows the body as it was at the comment, and otherwise any later activity may be an edit.
  const snapshot = remote.trigger?.commentId === comment.id ? remote.trigger.body : undefined;
  const late =
    snapshot === undefined
      ? isAfter(edit?.at ?? new Date(Date.parse(thread.updatedAt) - 50).toISOString(), comment.createdAt)
      : ruleInBody(snapshot) !== shown;
  return late ? unsure(`The proposed text was edited after this approval. ${APPROVE_AGAIN}`) : exactly(shown);
}

/** An edited rule counts only if we would write it as it stands. */
function exactly(text: string, head?: string): Seen {
  return ruleText(text).replaceAll("`", "") === text.replaceAll("`", "").replace(/\s+/g, " ")
    ? { outcome: "seen", text, head }
    : unsure("The edited rule holds hidden text, markup or a secret. Take that out, and approve again.");
}
