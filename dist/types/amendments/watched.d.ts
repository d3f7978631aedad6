import type { State } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import type { Settings } from "../settings/schema.js";
import type { Candidate } from "./candidates.js";
import { type Objection } from "./checks.js";
import type { PlanContext } from "./work.js";
/** A lesson that only a person can turn into a proposal. */
export interface WatchedLesson {
    pattern: Pattern;
    why: Objection | undefined;
    /** What the safety check has against its wording. */
    hazard: string | undefined;
}
/** The watched patterns that are worth comparing with the playbooks. Those with a past use up no place. */
export declare function watchedPatterns(patterns: readonly Pattern[], state: State, settings: Settings): Pattern[];
/** The best of those that nobody has decided on or written down. */
export declare function mostPromising(candidates: readonly Candidate[], state: State, context: PlanContext): WatchedLesson[];
