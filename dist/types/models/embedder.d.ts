/** Turns texts into unit vectors of one size, in order. It throws if it cannot; the caller then falls back. */
export interface Embedder {
    /** Shown as the engine's name. */
    name: string;
    /** Differs whenever the vectors would. Cached vectors are kept under it. */
    identity: string;
    embed(texts: readonly string[]): Promise<Float32Array[]>;
}
export declare function toUnit(vector: Float32Array): Float32Array;
export declare function dot(a: Float32Array, b: Float32Array): number;
