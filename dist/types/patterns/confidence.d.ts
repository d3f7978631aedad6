import type { RankedQuote } from "../rules/choice.js";
import type { Group } from "./engine.js";
import { type ChoiceWeights } from "./worth.js";
export interface Sightings {
    /** In episodes, and how many of them leave no doubt that the lesson recurs. */
    frequency: number;
    enough: number;
    /** What an outcome shift adds; else 0. */
    shift: number;
}
/** How sure we are that a group's best quote is worth proposing, from 0 to 1. */
export declare function confidenceOf(group: Group, ranked: readonly RankedQuote[], { frequency, enough, shift }: Sightings, weights: ChoiceWeights): number;
