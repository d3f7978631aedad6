import type { Outcome } from "../../../domain/reflection.js";
import type { Entry } from "../../../evidence/entry.js";
import type { ReadContext } from "../format.js";
export declare const outcomeNamed: (name: unknown) => Outcome | undefined;
export declare const RECORD_EXAMPLE = "{\"role\": \"dev\", \"reflection\": {\"outcome\": \"success\", \"lessonLearned\": \"\u2026\"}}";
/** Turns one JSON or YAML object into an entry. An entry without statements still moves the clock. */
export declare function entryOf(record: unknown, line: number, context: ReadContext): Entry[];
/** Finds a field in the first of `records` that has it. `what_worked` is `whatWorked`, and `a.b` looks inside `a`. */
export declare function fieldFinder(records: readonly Record<string, unknown>[]): (field: string) => unknown;
