import type { ForgedRow } from "../../files/forged-db.js";
import { type FailureRecord, keyOf, recordIn } from "./records.js";

/** The records in our log's lines, after those that only a database has. */
export function knownRecords(lines: readonly unknown[], foreign: readonly FailureRecord[]): FailureRecord[] {
  const own = lines.flatMap((line) => recordIn(line) ?? []);
  const keys = new Set(own.map(keyOf));
  return [...foreign.filter((record) => !keys.has(keyOf(record))), ...own];
}

/** For each line whose record has changed, by its index, the keys to set. */
export function patchesFor(
  lines: readonly unknown[],
  records: readonly FailureRecord[],
): Map<number, Record<string, unknown>> {
  const fullKey = (record: FailureRecord) => `${keyOf(record)} ${record.stage}`;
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

export function rowOf({
  feature,
  validator,
  iteration,
  critique,
  rootCause,
  lesson,
  status,
  timestamp,
  resolvedAt,
}: FailureRecord): ForgedRow {
  const analysis = { failure_description: critique, root_cause: rootCause, lesson_learned: lesson };
  return {
    feature_name: feature,
    validator,
    iteration,
    ...analysis,
    status,
    created_at: timestamp,
    resolved_at: resolvedAt ?? null,
  };
}
