import { groupBy, maxBy } from "../../domain/collections.js";
import type { ForgedRow } from "../../files/forged-db.js";
import { type FailureRecord, keyOf, recordIn, type RecordStatus } from "./records.js";

const PROGRESS: Record<RecordStatus, number> = { PENDING: 0, APPLIED: 1, SUPERSEDED: 2 };

const fullKey = (record: FailureRecord) => `${keyOf(record)} ${record.stage}`;

/** A union merge keeps both versions of a line that a branch patched. They are one record, as far on as either got. */
function withoutCopies(records: readonly FailureRecord[]): FailureRecord[] {
  return [...groupBy(records, fullKey).values()].flatMap((copies) => {
    const furthest = maxBy(copies, ({ status }) => PROGRESS[status]);
    const featureStatus = copies.find((copy) => copy.featureStatus)?.featureStatus;
    return furthest ? [{ ...furthest, ...(featureStatus && { featureStatus }) }] : [];
  });
}

/** The records in our log's lines, after those that only a database has. */
export function knownRecords(lines: readonly unknown[], foreign: readonly FailureRecord[]): FailureRecord[] {
  const own = withoutCopies(lines.flatMap((line) => recordIn(line) ?? []));
  const keys = new Set(own.map(keyOf));
  return [...foreign.filter((record) => !keys.has(keyOf(record))), ...own];
}

/** For each line whose record has changed, by its index, the keys to set. */
export function patchesFor(
  lines: readonly unknown[],
  records: readonly FailureRecord[],
): Map<number, Record<string, unknown>> {
  const current = new Map(records.map((record) => [fullKey(record), record]));
  const patches = new Map<number, Record<string, unknown>>();
  for (const [at, line] of lines.entries()) {
    const stored = recordIn(line);
    const now = stored && current.get(fullKey(stored));
    if (now && (now.status !== stored.status || now.featureStatus !== stored.featureStatus)) {
      patches.set(at, { status: now.status, resolvedAt: now.resolvedAt, featureStatus: now.featureStatus });
    }
  }
  return patches;
}

export const rowOf = (record: FailureRecord): ForgedRow => ({
  feature_name: record.feature,
  validator: record.validator,
  iteration: record.iteration,
  failure_description: record.critique,
  root_cause: record.rootCause,
  lesson_learned: record.lesson,
  status: record.status,
  created_at: record.timestamp,
  resolved_at: record.resolvedAt ?? null,
});
