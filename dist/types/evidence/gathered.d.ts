import type { Reflection } from "../domain/reflection.js";
/** Reflections from one source, or from all. */
export interface Gathered {
    /** Oldest first. */
    reflections: Reflection[];
    /** The highest cycle. */
    clock: number;
}
/**
 * Threads the reflections of further sources between those of the first, by time. The first keeps its order and its
 * cycles, and each of the others takes the cycle in which it was observed.
 */
export declare function interleaved([first, ...others]: readonly Gathered[]): Gathered;
