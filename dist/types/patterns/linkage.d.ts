/**
 * Average-linkage clustering by the nearest-neighbour chain, in time and memory of the size of the matrix.
 * Clusters merge while their mean similarity is at least `cut`. `weights` says how many items each row stands for.
 */
export declare function averageLinkage(similarities: Float32Array, cut: number, weights?: readonly number[]): number[][];
