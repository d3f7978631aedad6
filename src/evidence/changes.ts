import { groupBy, unique } from "../domain/collections.js";
import type { ParsedLog, Revision } from "./entry.js";

/** As much of an entry as finds it in the ledger and tells its age. */
export type Mark = Pick<Revision, "id" | "occasion" | "episode" | "cycle" | "stamp" | "day">;

export interface Placed {
  revision: Revision;
  /** How many of the entries that stayed stand above it. */
  gap: number;
  /** For one that vanished: the nearest and the farthest of the entries that stayed, on each side of it. */
  above?: Mark[];
  below?: Mark[];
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
    vanished: withFlanks(missingFrom(now, old, start), before.revisions),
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

const markOf = ({ id, occasion, episode, cycle, stamp, day }: Revision): Mark => ({
  id,
  occasion,
  episode,
  cycle,
  stamp,
  day,
});

function withFlanks(vanished: Placed[], revisions: readonly Revision[]): Placed[] {
  if (!vanished.length) return vanished;
  const gone = new Set(vanished.map(({ revision }) => revision));
  const stayed = revisions.filter((revision) => !gone.has(revision));
  const isDated = ({ occasion }: Revision) => occasion !== undefined;
  const [firstDated, lastDated] = [stayed.findIndex(isDated), stayed.findLastIndex(isDated)];
  const endsOf = (from: number, to: number) =>
    from > to ? [] : unique([from, to]).flatMap((at) => stayed.slice(at, at + 1).map(markOf));
  return vanished.map(({ revision, gap }) => {
    // Standing notes above or below a log's dated entries take no part in its rotation.
    const [first, last] = isDated(revision) && firstDated >= 0 ? [firstDated, lastDated] : [0, stayed.length - 1];
    return { revision, gap, above: endsOf(first, Math.min(gap - 1, last)), below: endsOf(Math.max(gap, first), last) };
  });
}
