import type { Point } from "./features.js";
/** How alike each two points are, row by row. */
export declare function likenessMatrix(points: readonly Point[]): Float32Array;
