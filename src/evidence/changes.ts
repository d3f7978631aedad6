import { groupBy } from "../domain/collections.js";
import type { ParsedLog, Revision } from "./entry.js";

export interface Placed {
  revision: Revision;
  /** How many of the entries that stayed stand above it. */
  gap: number;
}

/** What one commit did to one log. */
export interface LogDelta {
  /** How many entries stayed as they were. */
  kept: number;
  vanished: Placed[];
  appeared: Placed[];
  clock: number;
}

const isUnchanged = (a: Revision, b: Revision) =>
  a === b ||
  (a.id === b.id && a.times === b.times && a.retracted === b.retracted && a.statements.length === b.statements.length);

export function deltaOf(before: ParsedLog, after: ParsedLog): LogDelta {
  // Most commits only append, so what both versions start with needs no look-up.
  const differs = before.revisions.findIndex((revision, at) => revision !== after.revisions[at]);
  const start = differs < 0 ? before.revisions.length : differs;
  const [old, now] = [before.revisions.slice(start), after.revisions.slice(start)];
  const appeared = missingFrom(old, now, start);
  return {
    kept: after.revisions.length - appeared.length,
    vanished: missingFrom(now, old, start),
    appeared,
    clock: after.clock,
  };
}

function missingFrom(others: readonly Revision[], revisions: readonly Revision[], above: number): Placed[] {
  const namesakes = groupBy(others, ({ fingerprint }) => fingerprint);
  const missing: Placed[] = [];
  for (const [at, revision] of revisions.entries()) {
    if (!namesakes.get(revision.fingerprint)?.some((other) => isUnchanged(revision, other)))
      missing.push({ revision, gap: above + at - missing.length });
  }
  return missing;
}
