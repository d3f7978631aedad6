import type { Pattern } from "../domain/pattern.js";
import type { Group } from "./engine.js";
import { type Turn } from "./shifts.js";
/** Gives a group its one type, or undefined if it is no pattern. */
export declare function patternOf({ passages, tightness }: Group, turn: Turn | undefined): Pattern | undefined;
