import type { Evidence } from "../../domain/pattern.js";
import { type Html } from "./html.js";
export interface SizePoint {
    date: string;
    bytes: number;
}
/** Each sighting of a lesson as a dot on the cycles, with the merge marked. Percentages keep it legible at any width. */
export declare function timeline(evidence: readonly number[], recurrences: readonly Evidence[], merged: number, now: number): Html;
export declare const kilobytes: (bytes: number) => string;
/** The playbooks' total size after each change, from zero, evenly spaced. */
export declare function sizeChart(points: readonly SizePoint[]): Html;
