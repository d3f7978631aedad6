import type { WordVector } from "../tfidf.js";
/** A short vector that keeps the cosines of word vectors roughly. */
export declare function sketchOf(words: WordVector): Float32Array;
/**
 * Halves `items` along the direction in which they differ most, until no block holds more than `limit`. Comparing
 * all pairs within blocks then grows in step with the log, and like texts mostly stay together.
 */
export declare function splitIntoBlocks<T>(items: readonly T[], sketch: (item: T) => Float32Array, limit: number): T[][];
