import type { StoredTask } from "./result.js";
export interface Expertise {
    agent: string;
    topic: string;
    /** From 0 to 1; 0.5 before any task. */
    score: number;
    tasks: number;
}
export declare const UNKNOWN = 0.5;
/** Worked out from the log each time, so that there is no second store to keep in step. The best come first. */
export declare function expertiseFrom(tasks: readonly StoredTask[]): Expertise[];
