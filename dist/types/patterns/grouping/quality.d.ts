import type { Point } from "./features.js";
/** Below this a group is dropped; from `SURE` up it costs no confidence. */
export declare const KEEP = 0.4;
/** Remarks on one piece of code share its words, whatever they ask for. */
export declare const KEEP_REMARKS = 0.46;
/** The second look at a group: how close its members are, the loosest pair too; what words they share; how many they are. */
export declare function qualityOf(rows: readonly number[], points: readonly Point[], matrix: Float32Array): number;
/** The factor on a pattern's confidence, from 0.5 for a group that was barely kept. */
export declare const tightnessOf: (quality: number) => number;
