import type { Mark } from "./changes.js";
import type { Moved } from "./edits.js";
/**
 * Why an entry left its log. One that was `trimmed` made room, and still counts. One that was `taken-back` does not.
 * One that was `unfiled` had a file to itself, so the other files of its folder decide.
 */
export type Departure = "trimmed" | "taken-back" | "unfiled";
/** An entry with the step in which the ledger first saw it. */
export interface Aged extends Mark {
    step: number;
}
/** What else happened in the commit in which an entry left. */
export interface Circumstances {
    reverts: boolean;
    /** How many entries left its log, not counting those that were edited or moved. */
    left: number;
    /** The new entries of its log. */
    written: readonly Moved[];
    aged: (mark: Mark) => Aged;
}
/** Below zero if `a` is the older. Agents invent dates, so a day only orders entries that arrived together. */
export declare const byAge: (a: Aged, b: Aged) => number;
export declare function departureOf(moved: Moved, circumstances: Circumstances): Departure;
