import type { ForgedRow } from "../../files/forged-db.js";
import { type FailureRecord } from "./records.js";
/** The records in our log's lines, after those that only a database has. */
export declare function knownRecords(lines: readonly unknown[], foreign: readonly FailureRecord[]): FailureRecord[];
/** For each line whose record has changed, by its index, the keys to set. */
export declare function patchesFor(lines: readonly unknown[], records: readonly FailureRecord[]): Map<number, Record<string, unknown>>;
export declare function rowOf({ feature, validator, iteration, critique, rootCause, lesson, status, timestamp, resolvedAt, }: FailureRecord): ForgedRow;
