import { join } from "node:path";
import { messageOf } from "../../../domain/errors.js";
import type { Logger } from "../../../domain/logger.js";
import { type ForgedRow, readForged } from "../../../files/forged-db.js";

export const isDatabase = (path: string): boolean => /\.(db|sqlite3?)$/i.test(path);

/** A row in the shape of a line of `reflections.jsonl`. */
export function forgedLine(row: ForgedRow & { stage?: unknown }): Record<string, unknown> {
  return {
    timestamp: row.created_at,
    reflection: { whatToImprove: row.failure_description ?? "", lessonLearned: row.lesson_learned },
    feature: row.feature_name,
    validator: row.validator,
    iteration: row.iteration,
    stage: row.stage,
    rootCause: row.root_cause,
    status: row.status,
    resolvedAt: row.resolved_at,
  };
}

/** The rows of a `forged.db`, as lines. SQLite must open the file itself, to see what another writer has pending. */
export function forgedLines(dir: string, path: string, logger: Logger): Record<string, unknown>[] {
  try {
    return readForged(join(dir, path)).map(forgedLine);
  } catch (error) {
    logger.warn(`${path} was skipped: ${messageOf(error).replace(join(dir, path), "it")}`);
    return [];
  }
}
