import {
  type Amendment,
  type Clock,
  findAmendment,
  isLiveRule,
  isPending,
  type State,
  withAmendment,
} from "../domain/amendment.js";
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

/** The amendment with its final status, and who gave it. */
export function settled(amendment: Amendment, status: Amendment["status"], review: Review, clock: Clock): Amendment {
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
  if (reverted && isLiveRule(reverted)) {
    const cycles = amendment.supportingEvidence?.exampleCycles ?? [];
    next = recordRollback(next, reverted, { ...review, notes: amendment.rationale }, cycles, clock);
  }
  for (const id of amendment.replacesIds ?? []) {
    const replaced = findAmendment(next, id);
    if (replaced && isLiveRule(replaced))
      next = withAmendment(next, { ...replaced, status: "superseded", supersededBy: amendment.id });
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
  const moot = (other: Amendment) =>
    isPending(other) && (other.revertsId === amendment.id || other.replacesIds?.includes(amendment.id) === true);
  const amendments = state.amendments.map((other) => {
    if (other.id === amendment.id) return { ...amendment, status: "rolled_back" as const };
    return moot(other)
      ? settled(other, "superseded", { notes: `The rule ${amendment.id} was removed.` }, clock)
      : other;
  });
  return { ...state, amendments, rollbacks: [...state.rollbacks, rollback] };
}

/** A proposal to take an applied rule out. */
export function removalProposal(state: State, rule: Amendment, rationale: string, clock: Clock): Amendment {
  return {
    id: nextId(state, rule.proposedBy, clock),
    proposedBy: rule.proposedBy,
    proposedAt: clock.now.toISOString(),
    proposedCycle: clock.cycle,
    targetFile: rule.targetFile,
    section: rule.section,
    amendmentType: "remove_rule",
    currentText: rule.proposedText,
    proposedText: rule.proposedText,
    rationale,
    revertsId: rule.id,
    status: "pending",
  };
}

/** A proposal to put one rule in the place of some of ours. It inherits their evidence. */
export function replacementProposal(
  state: State,
  rules: readonly [Amendment, ...Amendment[]],
  text: string,
  rationale: string,
  clock: Clock,
): Amendment {
  const { revertsId, ...base } = removalProposal(state, rules[0], rationale, clock);
  return {
    ...base,
    amendmentType: "modify_existing",
    currentText: rules.map(({ proposedText }) => proposedText).join(" "),
    currentSource: rules[0].currentSource,
    proposedText: text,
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
  state: State,
  rules: readonly [Amendment, ...Amendment[]],
  { purpose, text, check, by }: Rewrite,
  why: string,
  clock: Clock,
): Amendment {
  const rationale = [why, check && `A check could enforce it: ${check.replace(/\.?$/, ".")}`].filter(Boolean).join(" ");
  const engine = `${rules[0].engine?.replace(/, reworded by .*/, "") ?? "a person"}, reworded by ${by}`;
  return { ...replacementProposal(state, rules, text, rationale, clock), purpose, engine };
}
