import type { Similarity } from "../../rules/similarity.js";
import type { Diagnosis } from "./causes.js";
import { type Feedback, type FeedbackItem } from "./input.js";
import { type FailureRecord } from "./records.js";
type Failure = Pick<FailureRecord, "critique" | "suggestion" | "category">;
/** The texts by which failures are compared. */
export declare const textsOf: ({ critique, suggestion }: Pick<Failure, "critique" | "suggestion">) => string[];
export interface Update {
    /** Every record, as it stands now. Those that did not change are the same objects. */
    all: FailureRecord[];
    /** One for each item of the feedback. */
    current: FailureRecord[];
}
/**
 * Adds the feedback's records, and settles the feature's earlier ones: superseded if their failure is back, and applied
 * if their own validator has looked again without raising it, or the stage has passed.
 */
export declare function withFeedback(known: readonly FailureRecord[], feedback: Feedback, diagnosed: readonly (FeedbackItem & Diagnosis)[], similarity: Similarity, now: Date): Update;
export declare function markEscalated({ all, current }: Update): Update;
/** Feedback without a number starts a new iteration if its validator has spoken in the last, unless it only repeats that. */
export declare function iterationOf({ feature, iteration, numbered, items }: Feedback, known: readonly FailureRecord[]): number;
export {};
