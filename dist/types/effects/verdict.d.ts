import type { Judgement, Tally } from "../domain/effect.js";
/** One episode, as a tally of one. */
export type Observation = Omit<Tally, "reflections">;
export declare const BEFORE = 50;
export declare const FIRST_LOOK = 20;
export interface Reasoned extends Judgement {
    explanation: string;
    /** How many more episodes could settle it, if any number could. */
    moreNeeded: number | null;
}
/** The first verdict that fits. A rule that came from successes is judged by outcomes alone. `isBlind` says that recurrences may have gone unseen. */
export declare function judge(earlier: readonly Observation[], later: readonly Observation[], byOutcomes: boolean, isBlind?: boolean): Reasoned;
