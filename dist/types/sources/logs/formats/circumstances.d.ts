import type { FeedbackFacts } from "../../../domain/reflection.js";
import type { Entry } from "../../../evidence/entry.js";
export declare function feedbackFactsIn(record: Record<string, unknown>): FeedbackFacts | undefined;
/** What a JSON or YAML entry says of when it happened, how often, to which files, and whether it still holds. */
export declare function circumstancesOf(valueOf: (field: string) => unknown, feedback: FeedbackFacts | undefined): Partial<Entry>;
