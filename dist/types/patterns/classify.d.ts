import type { Pattern } from "../domain/pattern.js";
import type { Group } from "./engine.js";
import { type Turn } from "./shifts.js";
import type { ChoiceWeights } from "./worth.js";
/** Gives a group its one type, or undefined if it is no pattern. */
export declare function patternOf(group: Group, turn: Turn | undefined, weights: ChoiceWeights): Pattern | undefined;
