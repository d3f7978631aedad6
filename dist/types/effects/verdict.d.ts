import type { Judgement, Tally } from "../domain/effect.js";
/** One episode, as a tally of one. */
export type Observation = Omit<Tally, "reflections">;
export declare const BEFORE = 50;
export declare const FIRST_LOOK = 20;
/** Rules are picked after a spike. Tested for longer, a rare lesson's return to its usual rate would pass for success. */
export declare const LAST_LOOK = 60;
export interface Reasoned extends Judgement {
    explanation: string;
    /** How many more episodes could settle it, if any number could. */
    moreNeeded: number | null;
}
/** How each source's episodes are spoken of, and how many must hold something else to show that it has not gone quiet. */
declare const TERMS: {
    logs: {
        unit: string;
        seen: (hits: number, size: number, seen: number, count: number) => string;
        quiet: string;
        leastOthers: number;
    };
    pulls: {
        unit: string;
        seen: (hits: number, size: number, seen: number, count: number) => string;
        quiet: string;
        leastOthers: number;
    };
};
/** The first verdict that fits. A rule that came from successes is judged by outcomes alone. `isBlind` says that recurrences may have gone unseen. */
export declare function judge(earlier: readonly Observation[], later: readonly Observation[], byOutcomes: boolean, isBlind?: boolean, episodesAre?: keyof typeof TERMS): Reasoned;
export {};
