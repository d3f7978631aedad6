import type { Evidence } from "../domain/pattern.js";
type Sighting = Pick<Evidence, "observedAt" | "cycle" | "pull">;
/** The day of each sighting, where it is known. One time shared by all is only when the log was committed. */
export declare function daysOf(evidence: readonly Sighting[]): (string | undefined)[];
/** When each sighting was: its day, or else its cycle. */
export declare const whenOf: (evidence: readonly Sighting[]) => string[];
export declare function seenText(evidence: readonly Sighting[], cycles: readonly number[]): string | undefined;
export {};
