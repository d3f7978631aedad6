import { type Amendment, type Clock, type State } from "../domain/amendment.js";
import type { PlanContext, Work } from "./work.js";
export interface Review {
    by?: string;
    at?: string;
    notes?: string;
}
/** The next id in the shape `amend-CYCLE-ROLE-001`. */
export declare function nextId(state: State, role: string, cycle: number): string;
/** The amendment with its final status, and who gave it. */
export declare function settled(amendment: Amendment, status: Amendment["status"], review: Review, clock: Clock): Amendment;
export declare function reworded(amendment: Amendment, text: string): Amendment;
/** The rule is what its playbook says: the reviewer may have edited the PR. */
export declare function asWritten(amendment: Amendment, { playbooks }: Work): Amendment;
/** A decision may be found long after it was made, and verdicts and cooldowns count from then. */
export declare function clockAt(time: string | undefined, { proposedCycle }: Amendment, context: PlanContext): PlanContext;
/** Records that an amendment's edit is in the playbook, with what follows for the rules it removes or replaces. */
export declare function recordApplied(state: State, amendment: Amendment, review: Review, clock: PlanContext): State;
export declare function recordRollback(state: State, amendment: Amendment, review: Review, evidenceCycles: number[], clock: Clock): State;
/** A proposal to take an applied rule out. */
export declare function removalProposal(state: State, rule: Amendment, rationale: string, clock: Clock): Amendment;
/** A proposal to put one rule in the place of some of ours. It inherits their evidence. */
export declare function replacementProposal(state: State, rules: readonly [Amendment, ...Amendment[]], text: string, rationale: string, clock: Clock): Amendment;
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
export declare function rewriteProposal(state: State, rules: readonly [Amendment, ...Amendment[]], { purpose, text, check, by }: Rewrite, why: string, clock: Clock): Amendment;
