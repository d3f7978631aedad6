import { groupBy, sharedEnds, unique } from "../domain/collections.js";
import { inPlace, type ParsedLog, type Revision } from "./entry.js";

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

type ByFingerprint = Map<string, Revision[]>;

/** Compares versions in turn. A version's index is brought up to date for the next, so a commit costs what it changed. */
export function deltasInTurn(): typeof deltaOf {
  const indexes = new WeakMap<ParsedLog, ByFingerprint>();
  return (before, after) => {
    const index = indexes.get(before) ?? indexOf(before);
    indexes.delete(before);
    if (after.revisions.length) indexes.set(after, index);
    return advance(index, before, after);
  };
}

export const deltaOf = (before: ParsedLog, after: ParsedLog): LogDelta => advance(indexOf(before), before, after);

const indexOf = ({ revisions }: ParsedLog): ByFingerprint => groupBy(revisions, ({ fingerprint }) => fingerprint);

/** Turns the index of `before` into that of `after`, and tells what changed. */
function advance(index: ByFingerprint, before: ParsedLog, after: ParsedLog): LogDelta {
  const [old, now] = [notAmong(after.revisions, before.revisions), notAmong(before.revisions, after.revisions)];
  const appeared = missingFrom(index, now, after);
  for (const { revision } of old) {
    const namesakes = index.get(revision.fingerprint) ?? [];
    namesakes.splice(namesakes.indexOf(revision), 1);
  }
  for (const { revision } of now) {
    if (!index.get(revision.fingerprint)?.push(revision)) index.set(revision.fingerprint, [revision]);
  }
  return {
    kept: after.revisions.length - appeared.size,
    vanished: withFlanks(missingFrom(index, old, before), before.revisions),
    appeared: [...appeared.values()],
    clock: after.clock,
  };
}

interface Unshared {
  revision: Revision;
  at: number;
}

/** Two versions share the very objects of what was not parsed again. */
function notAmong(others: readonly Revision[], revisions: readonly Revision[]): Unshared[] {
  const [start, end] = sharedEnds(others, revisions);
  const shared = new Set(others.slice(start, others.length - end));
  const unshared: Unshared[] = [];
  revisions.slice(start, revisions.length - end).forEach((revision, at) => {
    if (!shared.delete(revision)) unshared.push({ revision, at: start + at });
  });
  return unshared;
}

/** Those entries of a log that the other version lacks, by their places. */
function missingFrom(other: ByFingerprint, entries: readonly Unshared[], log: ParsedLog): Map<number, Placed> {
  const missing = new Map<number, Placed>();
  for (const { revision, at } of entries) {
    if (!other.get(revision.fingerprint)?.some((namesake) => isUnchanged(revision, namesake)))
      missing.set(at, { revision: inPlace(revision, at, log), gap: at - missing.size });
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

function withFlanks(vanished: ReadonlyMap<number, Placed>, revisions: readonly Revision[]): Placed[] {
  if (!vanished.size) return [];
  const stayed = revisions.filter((_, at) => !vanished.has(at));
  const isDated = ({ occasion }: Revision) => occasion !== undefined;
  const [firstDated, lastDated] = [stayed.findIndex(isDated), stayed.findLastIndex(isDated)];
  const endsOf = (from: number, to: number) =>
    from > to ? [] : unique([from, to]).flatMap((at) => stayed.slice(at, at + 1).map(markOf));
  return [...vanished.values()].map(({ revision, gap }) => {
    // Standing notes above or below a log's dated entries take no part in its rotation.
    const [first, last] = isDated(revision) && firstDated >= 0 ? [firstDated, lastDated] : [0, stayed.length - 1];
    return { revision, gap, above: endsOf(first, Math.min(gap - 1, last)), below: endsOf(Math.max(gap, first), last) };
  });
}
