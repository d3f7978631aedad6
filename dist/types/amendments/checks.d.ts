import { type Amendment, type State } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import type { Settings } from "../settings/schema.js";
import type { Candidate } from "./candidates.js";
import type { PlanContext } from "./work.js";
export type SkipReason = "low-confidence" | "stale" | "missing-files" | "reversed" | "needs-wording" | "not-worth-a-rule" | "not-followed" | "already-pending" | "already-applied" | "rejected-for-good" | "cooldown" | "no-new-evidence" | "inverts-rejection" | "duplicate" | "contradiction" | "empty-advice" | "unsafe" | "no-playbook" | "pending-cap" | "role-cap" | "budget";
export interface Objection {
    reason: SkipReason;
    detail: string;
}
/** Why a pattern is only watched. A person can propose it all the same. */
export declare function whyWatched({ confidence, systemic, flags }: Pattern, { minConfidence }: Settings): Objection | undefined;
/** The pending proposal for one role that this one for all roles takes the place of. */
export declare function narrowerPending({ pattern, sameIds }: Candidate, state: State): Amendment | undefined;
/** A dismissal has no thread to reopen, so to ask for the lesson takes it back, unless it was for good. */
export declare function liftedDismissals({ request, sameIds }: Candidate, state: State): Amendment[];
/** What earlier amendments say against a candidate. */
export declare function objectionFromPast(candidate: Candidate, state: State, context: PlanContext): Objection | undefined;
/** What the rule itself, and the playbooks, say against a candidate. */
export declare function objectionFromText({ rule, target, covered, seenSinceCovered, contradicted, request, }: Candidate): Objection | undefined;
