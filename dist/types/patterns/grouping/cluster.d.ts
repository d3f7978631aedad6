import type { Point } from "./features.js";
/**
 * Groups rows by growing the tightest triples first. The bar for joining follows the seed, so a crowded topic splits
 * into its rules while a lesson on a quiet topic still gathers its looser wordings. One fixed cut does neither.
 */
export declare function cluster(points: readonly Point[], matrix: Float32Array): number[][];
