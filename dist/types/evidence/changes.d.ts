import type { ParsedLog, Revision } from "./entry.js";
export interface Placed {
    revision: Revision;
    /** How many of the entries that stayed stand above it. */
    gap: number;
}
/** What one commit did to one log. */
export interface LogDelta {
    /** How many entries stayed as they were. */
    kept: number;
    vanished: Placed[];
    appeared: Placed[];
    clock: number;
}
export declare function deltaOf(before: ParsedLog, after: ParsedLog): LogDelta;
