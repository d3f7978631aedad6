/** A unit vector over words. */
export type WordVector = Map<string, number>;
/** Weighs a text's words by how rare they are among `documents`. */
export declare function wordWeigher(documents: Iterable<readonly string[]>): (tokens: readonly string[]) => WordVector;
export declare function wordVectors(texts: readonly string[]): WordVector[];
export declare function wordCosine(a: WordVector | undefined, b: WordVector | undefined): number;
/** All cosines, row by row. Only pairs that share a word cost anything. */
export declare function wordMatrix(vectors: readonly WordVector[]): Float32Array;
