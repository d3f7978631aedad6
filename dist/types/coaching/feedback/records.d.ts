import { type Diagnosis } from "./causes.js";
import { type Feedback, type FeedbackItem } from "./input.js";
export type RecordStatus = "PENDING" | "APPLIED" | "SUPERSEDED";
/** One item of feedback, analysed. */
export interface FailureRecord extends FeedbackItem, Diagnosis {
    feature: string;
    iteration: number;
    status: RecordStatus;
    timestamp: string;
    /** Shared by the records of the same failure, on any feature. */
    failure: string;
    resolvedAt?: string;
    featureStatus?: "ESCALATED";
}
/** The same feedback sent twice has the same key. The stage is no part of it, since `forged.db` does not keep one. */
export declare function keyOf({ feature, validator, iteration, critique, }: Pick<FailureRecord, "feature" | "validator" | "iteration" | "critique">): string;
/** The line that records a stage as passed: a success, with the iteration after its last feedback. None if it is there. */
export declare function passLines({ feature, stage }: Feedback, known: readonly FailureRecord[], lines: readonly unknown[], role: string | undefined, now: Date): Record<string, unknown>[];
/** A record as a line of `reflections.jsonl`. */
export declare function lineOf(record: FailureRecord, role: string): Record<string, unknown>;
/** The record in a line of the log, if it holds one. What another tool left out is filled in from the rest. */
export declare function recordIn(line: unknown): FailureRecord | undefined;
