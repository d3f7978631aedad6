import {
  type Amendment,
  type Clock,
  findAmendment,
  isInForce,
  isLiveRule,
  isPending,
  type PendingAmendment,
  type SettledAmendment,
  type State,
  succeeds,
  withAmendment,
} from "../domain/amendment.js";
import type { Proposal } from "../domain/proposal.js";
import { textOf } from "../playbooks/library.js";
import { findRule } from "../playbooks/tags.js";
import { cleanText } from "../text/clean.js";
import type { PlanContext, Work } from "./work.js";

export interface Review {
  by?: string;
  at?: string;
  notes?: string;
}

/** The next id in the shape `amend-CYCLE-ROLE-001`. */
export function nextId(state: State, role: string, { cycle, takenIds }: Pick<Clock, "cycle" | "takenIds">): string {
  const stem = `amend-${cycle}-${role.replace(/[^\p{L}\p{M}\p{N}_-]/gu, "") || "agent"}-`;
  for (let number = 1; ; number++) {
    const id = stem + String(number).padStart(3, "0");
    if (!findAmendment(state, id) && !takenIds?.has(id)) return id;
  }
}

/** The record of a proposal that is made now. */
export function recorded(proposal: Proposal, state: State, clock: Clock): PendingAmendment {
  const { proposedBy } = proposal;
  const start = { id: nextId(state, proposedBy, clock), proposedBy, proposedAt: clock.now.toISOString() };
  return { ...start, proposedCycle: clock.cycle, ...proposal, status: "pending" };
}

/** The amendment with its final status, and who gave it. */
export function settled(
  amendment: Amendment,
  status: SettledAmendment["status"],
  review: Review,
  clock: Clock,
): SettledAmendment {
  return {
    ...amendment,
    status,
    approval: undefined,
    reviewedBy: review.by,
    reviewedAt: review.at ?? clock.now.toISOString(),
    reviewedCycle: clock.cycle,
    reviewNotes: review.notes,
  };
}

/** It keeps the review that it had. */
export const supersededBy = ({ id }: Amendment, old: Amendment): SettledAmendment => ({
  ...old,
  status: "superseded",
  approval: undefined,
  supersededBy: id,
});

export function reworded(amendment: Amendment, text: string): Amendment {
  if (text === amendment.proposedText) return amendment;
  return { ...amendment, proposedText: text, originalText: amendment.originalText ?? amendment.proposedText };
}

/** The rule is what its playbook says: the reviewer may have edited the PR. */
export function asWritten(amendment: Amendment, { playbooks }: Work): Amendment {
  const text = findRule(textOf(playbooks, amendment.targetFile), amendment.id)?.text;
  return text ? reworded(amendment, cleanText(text)) : amendment;
}

/** A decision may be found long after it was made, and verdicts and cooldowns count from then. */
export function clockAt(time: string | undefined, { proposedCycle = 0 }: Amendment, context: PlanContext): PlanContext {
  return { ...context, cycle: Math.max(proposedCycle, context.cycleAt?.(time ?? "") ?? context.cycle) };
}

/** Records that an amendment's edit is in the playbook, with what follows for the rules it removes or replaces. */
export function recordApplied(state: State, amendment: Amendment, review: Review, clock: PlanContext): State {
  const approved = settled(amendment, "approved", review, clock);
  const merge = isLiveRule(approved) ? clock.markMerge?.(approved, approved.reviewedAt ?? "") : undefined;
  let next = withAmendment(state, { ...approved, appliedCycle: clock.cycle, merge });
  const reverted = findAmendment(next, amendment.revertsId);
  if (reverted && isInForce(reverted)) {
    const cycles = amendment.supportingEvidence?.exampleCycles ?? [];
    next = recordRollback(next, reverted, { ...review, notes: amendment.rationale }, cycles, clock);
  }
  for (const id of amendment.replacesIds ?? []) {
    const replaced = findAmendment(next, id);
    if (replaced && isLiveRule(replaced)) next = withAmendment(next, supersededBy(amendment, replaced));
  }
  return next;
}

export function recordRollback(
  state: State,
  amendment: Amendment,
  review: Review,
  evidenceCycles: number[],
  clock: Clock,
): State {
  const rollback = {
    amendmentId: amendment.id,
    reason: review.notes ?? "",
    evidenceCycles,
    rolledBackAt: review.at ?? clock.now.toISOString(),
    rolledBackCycle: clock.cycle,
    rolledBackBy: review.by,
  };
  const amendments = state.amendments.map((other): Amendment => {
    if (other.id === amendment.id) return { ...amendment, status: "rolled_back", approval: undefined };
    return isPending(other) && succeeds(other, amendment.id)
      ? settled(other, "superseded", { notes: `The rule ${amendment.id} was removed.` }, clock)
      : other;
  });
  return { ...state, amendments, rollbacks: [...state.rollbacks, rollback] };
}

const placeOf = ({ proposedBy, targetFile, section }: Amendment) => ({ proposedBy, targetFile, section });

/** A proposal to undo what an amendment did. */
export function removalProposal(rule: Amendment, rationale: string): Proposal {
  const { id: revertsId, proposedText, lines, check } = rule;
  return {
    ...placeOf(rule),
    amendmentType: "remove_rule",
    currentText: proposedText,
    proposedText,
    rationale,
    revertsId,
    lines,
    check,
  };
}

/** A proposal to put one rule in the place of some of ours. It inherits their evidence. */
export function replacementProposal(
  rules: readonly [Amendment, ...Amendment[]],
  text: string,
  rationale: string,
): Proposal {
  return {
    ...placeOf(rules[0]),
    amendmentType: "modify_existing",
    currentText: rules.map(({ proposedText }) => proposedText).join(" "),
    currentSource: rules[0].currentSource,
    proposedText: text,
    rationale,
    replacesIds: rules.map(({ id }) => id),
    supportingEvidence: rules[0].supportingEvidence,
    evidenceIds: rules.flatMap(({ evidenceIds = [] }) => evidenceIds),
    passageIds: rules.flatMap(({ passageIds = [] }) => passageIds),
  };
}

/** A model's wording to take the place of one rule that is ignored, or of two like ones in a full file. */
export interface Rewrite {
  purpose: "sharpen" | "budget";
  replacesIds: string[];
  text: string;
  /** A lint rule, test or hook that could enforce it. */
  check: string | undefined;
  by: string;
}

/** The proposal to put a model's wording in the place of `rules`. */
export function rewriteProposal(
  rules: readonly [Amendment, ...Amendment[]],
  { purpose, text, check, by }: Rewrite,
  why: string,
): Proposal {
  const rationale = [why, check && `A check could enforce it: ${check.replace(/\.?$/, ".")}`].filter(Boolean).join(" ");
  const engine = `${rules[0].engine?.replace(/, reworded by .*/, "") ?? "a person"}, reworded by ${by}`;
  return { ...replacementProposal(rules, text, rationale), purpose, engine };
}
