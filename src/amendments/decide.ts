import {
  type Amendment,
  findAmendment,
  isInForce,
  isPending,
  type PendingAmendment,
  withAmendment,
} from "../domain/amendment.js";
import { RunError } from "../domain/errors.js";
import { withText } from "../playbooks/library.js";
import { ruleText } from "../rules/rule-text.js";
import { cleanText } from "../text/clean.js";
import { truncate } from "../text/format.js";
import { editFor, removalOf } from "./apply.js";
import { type Merged, withMergedLines } from "./merged.js";
import {
  clockAt,
  recordApplied,
  recorded,
  recordRollback,
  removalProposal,
  type Review,
  reworded,
  settled,
} from "./record.js";
import { isRepair } from "./repairs.js";
import { type Ending, withEnding } from "./restore.js";
import { describeWait } from "./waits.js";
import type { PlanContext, Work } from "./work.js";

type Deed =
  | { type: "approve"; text?: string; reopened?: boolean; head?: string }
  | { type: "reject"; never?: boolean }
  | { type: "modify"; text: string }
  | { type: "rollback" }
  | { type: "merged"; byBot: boolean; merged: Merged }
  /** A PR's review approved it; the merge is still to come. */
  | { type: "reviewed" }
  | { type: "expire" }
  /** How it ended, as its thread tells, where the state has lost that. */
  | ({ type: "recalled"; merged?: Merged } & Ending)
  /** The words that its thread has for it, where the state has lost them. */
  | { type: "reworded"; text: string }
  /** A command that does not count. */
  | { type: "void"; why: string }
  /** Its issue or PR was opened, or, with the number undefined, deleted. */
  | { type: "delivered"; thread: Pick<Amendment, "issueNumber" | "prNumber" | "openedBy" | "url"> };

/** Something that a person did, or that happened on GitHub. */
export type Decision = Deed &
  Review & {
    amendmentId: string;
    commentId?: number;
    /** Its thread may take no reply. */
    locked?: boolean;
  };

export interface Ruling {
  decision: Decision;
  carriedOut: boolean;
  /** For the person who decided. */
  answer: string;
}

type Step = [work: Work, answer: string];

/** Carries a decision out, or says why not. The same rules hold for a comment and for the CLI. */
export function decide(work: Work, given: Decision, context: PlanContext): { work: Work; ruling: Ruling } {
  const decision = { ...given, notes: given.notes ? reviewersNotes(given.notes) : undefined };
  try {
    const amendment = findAmendment(work.state, decision.amendmentId);
    if (!amendment) throw new RunError(`There is no amendment ${decision.amendmentId}. "amendments list" shows them.`);
    const [next, answer] = stepFor(work, amendment, decision, context);
    const changed = findAmendment(next.state, amendment.id) ?? amendment;
    const answers =
      decision.commentId === undefined ? changed.answers : { ...changed.answers, [decision.commentId]: answer };
    return {
      work: { ...next, state: withAmendment(next.state, { ...changed, answers }) },
      ruling: { decision, carriedOut: true, answer },
    };
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    const answer = error.message;
    return { work: withDeclined(work, decision, answer), ruling: { decision, carriedOut: false, answer } };
  }
}

function withDeclined(work: Work, { amendmentId, commentId, locked }: Decision, answer: string): Work {
  const amendment = findAmendment(work.state, amendmentId);
  if (!amendment || !locked || commentId === undefined) return work;
  const declined = { ...amendment.declined, [commentId]: answer };
  return { ...work, state: withAmendment(work.state, { ...amendment, declined }) };
}

function stepFor(work: Work, amendment: Amendment, decision: Decision, context: PlanContext): Step {
  const becomes = (changed: Amendment, answer = ""): Step => [
    { ...work, state: withAmendment(work.state, changed) },
    answer,
  ];
  switch (decision.type) {
    case "approve":
      return approve(work, amendment, decision, context);
    case "rollback":
      return rollBack(work, amendment, decision, context);
    case "merged":
      return [merged(work, amendment, decision, context), ""];
    case "reject": {
      const forGood = decision.never === true && !amendment.never && ["rejected", "expired"].includes(amendment.status);
      if (!forGood) requirePending(amendment);
      const rejected = { ...settled(amendment, "rejected", decision, context), ...(decision.never && { never: true }) };
      return becomes(rejected, `Rejected. ${whenItReturns(decision.never === true || isRepair(amendment), context)}`);
    }
    case "modify":
      requirePending(amendment);
      return becomes(
        { ...withReviewersText(amendment, decision.text), approval: undefined },
        "The proposed rule is changed. It still needs an approval.",
      );
    case "reviewed":
      requirePending(amendment);
      return becomes({ ...amendment, approval: approvalOf(decision, context) });
    case "expire":
      requirePending(amendment);
      return becomes(settled(amendment, "expired", { notes: decision.notes }, context));
    case "recalled":
      return [{ ...work, state: withEnding(work, withMergedLines(amendment, decision.merged), decision, context) }, ""];
    case "reworded":
      return becomes({ ...withReviewersText(amendment, decision.text), approval: undefined });
    case "void":
      throw new RunError(decision.why);
    case "delivered":
      return becomes({ ...amendment, ...decision.thread });
  }
}

function requirePending(amendment: Amendment): asserts amendment is PendingAmendment {
  if (isPending(amendment)) return;
  const reason = amendment.status === "superseded" && amendment.reviewNotes ? ` ${amendment.reviewNotes}` : "";
  const hint = isInForce(amendment) ? " To take its rule out, roll it back." : reason;
  throw new RunError(
    `${amendment.id} is already ${amendment.status.replace("_", " ")}, so nothing was changed.${hint}`,
  );
}

function withReviewersText(amendment: Amendment, given: string | undefined): Amendment {
  if (given === undefined) return amendment;
  if (amendment.amendmentType === "remove_rule")
    throw new RunError("A removal has no text to change. Approve or reject it.");
  if (amendment.lines)
    throw new RunError(
      "This changes lines, and has no rule to reword. Approve it, or reject it and edit the file by hand.",
    );
  return reworded(amendment, reviewersRule(given));
}

export function reviewersRule(given: string): string {
  const text = ruleText(given);
  if (!text || text.length > 1000)
    throw new RunError("A rule needs between 1 and 1,000 characters. Give it as one or two sentences.");
  return text;
}

export const reviewersNotes = (given: string): string => truncate(cleanText(given), 500);

/** What follows from a rejection or a dismissal, for the person who decided. */
export function whenItReturns(never: boolean | undefined, { settings }: PlanContext): string {
  if (never) return "It will never be proposed again.";
  const wait = describeWait({ cycles: settings.cooldownCycles, days: settings.cooldownDays });
  return `It can return only with new evidence${wait && `, after at least ${wait}`}.`;
}

const approvalOf = ({ by = "", at }: Review, { now }: PlanContext) => ({ by, at: at ?? now.toISOString() });

function doneTo(file: string, { lines, check }: Amendment, isUndone: boolean): string {
  if (check) return `The check is ${isUndone ? "removed from" : "now in"} \`${file}\`.`;
  if (lines) return `The change is ${isUndone ? "undone" : "now"} in \`${file}\`.`;
  return `The rule is ${isUndone ? "removed from" : "now in"} \`${file}\`.`;
}

function approve(work: Work, stored: Amendment, decision: Decision & { type: "approve" }, context: PlanContext): Step {
  const revived =
    decision.reopened === true &&
    !stored.never &&
    !stored.mergedNothing &&
    ["rejected", "expired"].includes(stored.status);
  if (!revived) requirePending(stored);
  const amendment = withReviewersText(stored, decision.text);
  const { file, after } = editFor(amendment, work);
  if (context.canEdit && (amendment.prNumber === undefined || context.local)) {
    const state = recordApplied(work.state, amendment, decision, context);
    const done = doneTo(file, amendment, amendment.amendmentType === "remove_rule");
    return [{ state, playbooks: withText(work.playbooks, file, after) }, `Approved. ${done}`];
  }
  const approval = {
    ...approvalOf(decision, context),
    ...(amendment.prNumber !== undefined && { merge: true, head: decision.head }),
  };
  const { appliedCycle, merge, effect, never, dismissed, supersededBy, mergedNothing, ...open } = amendment;
  const waiting: Amendment = { ...open, status: "pending", approval };
  return [{ ...work, state: withAmendment(work.state, waiting) }, "Approved."];
}

/** A merge is a fact, whatever the status was. */
function merged(work: Work, stored: Amendment, decision: Decision & { type: "merged" }, context: PlanContext): Work {
  const review = { ...decision, by: decision.byBot ? (stored.approval?.by ?? decision.by) : decision.by };
  const clock = clockAt(decision.at, stored, context);
  const { merged: found } = decision;
  if (found.outcome === "nothing") {
    const rejected = settled(stored, "rejected", { ...decision, notes: "It was merged without its change." }, clock);
    return { ...work, state: withAmendment(work.state, { ...rejected, mergedNothing: true }) };
  }
  const unreviewed = decision.byBot && !stored.approval;
  const kept = found.outcome === "added" ? found.keptIds : [];
  const replacing = stored.replacesIds
    ? { ...stored, replacesIds: stored.replacesIds.filter((id) => !kept.includes(id)) }
    : stored;
  const { proposedText, originalText } = found.outcome === "added" ? reworded(stored, found.text) : stored;
  const amendment: Amendment = {
    ...(found.outcome === "checked" && stored.amendmentType === "add_check"
      ? { ...stored, check: found.check }
      : replacing),
    ...(found.outcome === "added" && {
      proposedText,
      originalText,
      targetFile: found.file,
      ...(found.untagged && { editedByHand: "untagged" }),
    }),
    ...(unreviewed && { unreviewed }),
  };
  return { ...work, state: recordApplied(work.state, withMergedLines(amendment, found), review, clock) };
}

function rollBack(work: Work, amendment: Amendment, decision: Decision, context: PlanContext): Step {
  if (!isInForce(amendment))
    throw new RunError(`${amendment.id} has no rule in a playbook, so there is nothing to roll back.`);
  const { file, after } = removalOf(amendment, work);
  if (context.canEdit) {
    const state = recordRollback(work.state, amendment, decision, [], context);
    return [
      { state, playbooks: withText(work.playbooks, file, after) },
      `Rolled back. ${doneTo(file, amendment, true)}`,
    ];
  }
  const open = work.state.amendments.filter(isPending).find((each) => each.revertsId === amendment.id);
  const removal =
    open ?? recorded(removalProposal(amendment, decision.notes ?? "A reviewer asked for it."), work.state, context);
  const state = withAmendment(work.state, { ...removal, approval: approvalOf(decision, context) });
  return [
    { ...work, state },
    `The default branch is protected, so the rule's removal is proposed as ${removal.id}. Merge that to finish.`,
  ];
}
