import type { Outcome } from "../../domain/reflection.js";
import type { Entry, ReadContext } from "../format.js";
export declare const outcomeNamed: (name: unknown) => Outcome | undefined;
export declare const RECORD_EXAMPLE = "{\"role\": \"dev\", \"reflection\": {\"outcome\": \"success\", \"lessonLearned\": \"\u2026\"}}";
/** Turns one JSON or YAML object into an entry. An entry without statements still moves the clock. */
export declare function entryOf(record: unknown, line: number, context: ReadContext): Entry[];
