import { groupBy, maxBy, memoize } from "../domain/collections.js";
import { overlap, tokensOf } from "../text/tokens.js";
import type { LogDelta, Placed } from "./changes.js";
import type { Revision } from "./entry.js";

/** Past this many comparisons in one commit, only entries with the same words, key or heading are compared. */
const MOST_PAIRS = 250_000;
/** A heading that gets a new date over this many entries, none of them changed, was only brought up to date. */
const REDATED = 3;

/** An entry that came or went, with the change to its log. */
export interface Moved extends Placed {
  delta: LogDelta;
}

/** What stays the same when an entry is edited, if it has such a thing. */
export function anchorOf({ role, key, heading }: Revision): string | undefined {
  const anchor = heading ?? key;
  return anchor === undefined ? undefined : `${role}\n${anchor}`;
}

type WordsOf = (revision: Revision) => ReadonlySet<string>;

export const wordsIn: WordsOf = ({ statements }) => new Set(statements.flatMap(({ text }) => tokensOf(text)));

/** The share of their words that two entries have in common. An entry that was only extended shares all. */
function sharedWords(before: Revision, after: Revision, wordsOf: WordsOf): number {
  const [old, now] = [wordsOf(before), wordsOf(after)];
  return old.size >= 3 && [...old].every((word) => now.has(word)) ? 0.99 : overlap(old, now);
}

/** An entry with no date or story may be of any occasion. */
const mayBeOneOccasion = (a: Revision, b: Revision): boolean =>
  a.occasion === undefined || b.occasion === undefined || a.occasion === b.occasion;

/** For entries under the same key or heading: a copy that was touched up or extended. */
export const isCopy = (original: Revision, copy: Revision, wordsOf: WordsOf): boolean =>
  mayBeOneOccasion(original, copy) && sharedWords(original, copy, wordsOf) >= 0.8;

const isInPlace = (before: Moved, after: Moved) =>
  before.delta === after.delta && before.delta.kept > 0 && before.gap === after.gap;

/** A story that is retitled where it stands is still that day's. */
const isOfOneOccasion = (before: Moved, after: Moved) =>
  mayBeOneOccasion(before.revision, after.revision) ||
  (before.revision.day !== undefined && before.revision.day === after.revision.day && isInPlace(before, after));

/** A log's name may give its role, so a rename can change that. */
const isOfOneRole = ({ revision, delta }: Moved, after: Moved) =>
  revision.role === after.revision.role || (!delta.kept && !delta.appeared.length);

function isRedated({ revision, delta }: Moved): boolean {
  const section = delta.vanished.filter((each) => each.revision.occasion === revision.occasion);
  const wordings = new Set(delta.appeared.map((each) => each.revision.wording));
  return section.length >= REDATED && section.every((each) => wordings.has(each.revision.wording));
}

/** For entries in the same words: whether one was only moved, given to another role, or renumbered. */
function isSameSighting(before: Moved, after: Moved, redated: (moved: Moved) => boolean): boolean {
  const [old, now] = [before.revision, after.revision];
  if (old.key === now.key) return isOfOneOccasion(before, after) || (before.delta === after.delta && redated(before));
  if (old.role !== now.role || (old.cycle === undefined && now.cycle === undefined)) return false;
  return old.stamp === now.stamp && (old.stamp !== undefined || isInPlace(before, after));
}

/** Some of its statements were deleted, and the others stand as they were. */
function isShortened(old: Revision, now: Revision): boolean {
  const texts = new Set(old.statements.map(({ text }) => text));
  return now.statements.length > 0 && now.statements.every(({ text }) => texts.has(text));
}

/** Above zero if `after` reads as an edit of `before`, and the higher the likelier. */
function likeness(before: Moved, after: Moved, wordsOf: WordsOf): number {
  const [old, now] = [before.revision, after.revision];
  if (old.key !== now.key || !isOfOneRole(before, after) || !isOfOneOccasion(before, after)) return 0;
  const shared = sharedWords(old, now, wordsOf);
  if (old.cycle !== undefined && old.cycle === now.cycle) return 1 + shared;
  const anchor = anchorOf(old);
  if (anchor !== undefined && anchor === anchorOf(now)) return shared >= 0.25 || isShortened(old, now) ? 1 + shared : 0;
  // An agent that overwrites its journal often writes the same lesson under a new heading. That is a repeat.
  return shared >= (anchor === undefined ? 0.5 : 0.75) ? shared : 0;
}

/** Pairs the entries that appeared in a commit with those that vanished in it and that they are edits of. */
export function matchEdits(
  vanished: readonly Moved[],
  appeared: readonly Moved[],
  wordsOf: WordsOf,
): Map<Moved, Moved> {
  const edits = new Map<Moved, Moved>();
  const taken = new Set<Moved>();
  const pair = (candidatesOf: (after: Moved) => readonly Moved[] | undefined, score: typeof likeness) => {
    for (const after of appeared.filter((each) => !edits.has(each))) {
      const free = (candidatesOf(after) ?? []).filter((each) => !taken.has(each));
      const before = maxBy(free, (each) => score(each, after, wordsOf));
      if (!before || !score(before, after, wordsOf)) continue;
      taken.add(before);
      edits.set(after, before);
    }
  };
  if (!vanished.length) return edits;
  const byFingerprint = groupBy(vanished, ({ revision }) => revision.fingerprint);
  const byWording = groupBy(vanished, ({ revision }) => revision.wording);
  const byAnchor = groupBy(vanished, ({ revision }) => anchorOf(revision));
  byAnchor.delete(undefined);
  const redated = memoize(isRedated);
  pair(
    ({ revision }) => byFingerprint.get(revision.fingerprint),
    () => 1,
  );
  pair(
    ({ revision }) => byWording.get(revision.wording)?.slice(0, 100),
    (before, after) => Number(isSameSighting(before, after, redated)),
  );
  pair(({ revision }) => byAnchor.get(anchorOf(revision))?.slice(0, 100), likeness);
  if (vanished.length * appeared.length <= MOST_PAIRS) pair(() => vanished, likeness);
  return edits;
}
