import type { Reflection } from "../domain/reflection.js";
/** Reflections from one source, or from all. */
export interface Gathered {
    /** Oldest first. */
    reflections: Reflection[];
    /** The highest cycle. */
    clock: number;
}
/**
 * Threads the reflections of further sources between those of the logs, by time. The logs keep their order and their
 * cycles, and each of the others takes the cycle in which it was observed. One that two sources give counts once.
 */
export declare function interleaved(logs: Gathered, others: readonly Gathered[]): Gathered;
