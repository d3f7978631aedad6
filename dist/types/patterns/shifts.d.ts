import { type Reflection } from "../domain/reflection.js";
import type { Passage } from "../evidence/passages.js";
/** A role's run of setbacks, and the run of successes that ended it. Each is an episode, with its reflections. */
export interface Turn {
    setbacks: Reflection[][];
    successes: Reflection[][];
}
/** The turns that held: two successes followed, or nothing has followed the first yet. */
export declare function turnsOf(reflections: readonly Reflection[]): Turn[];
/** Finds the turn that a group explains, among turns by their first success. */
export declare function shiftFinder(turns: readonly Turn[]): (passages: readonly Passage[]) => Turn | undefined;
/** One setback and one success give 0.45; two and three pass 0.7. */
export declare function shiftConfidence({ setbacks, successes }: Turn): number;
