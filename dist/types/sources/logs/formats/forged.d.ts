import type { Logger } from "../../../domain/logger.js";
import { type ForgedRow } from "../../../files/forged-db.js";
export declare const isDatabase: (path: string) => boolean;
/** A row in the shape of a line of `reflections.jsonl`. */
export declare function forgedLine(row: ForgedRow & {
    stage?: unknown;
}): Record<string, unknown>;
/** The rows of a `forged.db`, as lines. SQLite must open the file itself, to see what another writer has pending. */
export declare function forgedLines(dir: string, path: string, logger: Logger): Record<string, unknown>[];
