import { groupBy, maxBy } from "../domain/collections.js";
import { overlap, tokensOf } from "../text/tokens.js";
import type { Revision } from "./entry.js";

/** Past this many comparisons in one commit, only entries with the same key or heading are compared. */
const MOST_PAIRS = 250_000;

/** What stays the same when an entry is edited, if it has such a thing. */
export function anchorOf({ role, key, heading }: Revision): string | undefined {
  const anchor = heading ?? key;
  return anchor === undefined ? undefined : `${role}\n${anchor}`;
}

const words = new WeakMap<Revision, Set<string>>();

function wordsOf(revision: Revision): Set<string> {
  const known = words.get(revision) ?? new Set(revision.statements.flatMap(({ text }) => tokensOf(text)));
  words.set(revision, known);
  return known;
}

/** Under the same key or heading and in nearly the same words: a copy that was touched up. */
export function isCopy(a: Revision, b: Revision): boolean {
  return overlap(wordsOf(a), wordsOf(b)) >= 0.8;
}

/** Above zero if `after` reads as an edit of `before`, and the higher the likelier. */
function likeness(before: Revision, after: Revision): number {
  if (before.role !== after.role || before.key !== after.key) return 0;
  const shared = overlap(wordsOf(before), wordsOf(after));
  if (before.cycle !== undefined && before.cycle === after.cycle) return 1 + shared;
  const anchor = anchorOf(before);
  if (anchor !== undefined && anchor === anchorOf(after)) return shared >= 0.25 ? 1 + shared : 0;
  // An agent that overwrites its journal often writes the same lesson under a new heading. That is a repeat.
  return shared >= (anchor === undefined ? 0.5 : 0.75) ? shared : 0;
}

/** Pairs the entries that appeared in a commit with those that vanished in it and that they are edits of. */
export function matchEdits(vanished: Revision[], appeared: Revision[]): Map<Revision, Revision> {
  const edits = new Map<Revision, Revision>();
  if (!vanished.length) return edits;
  const taken = new Set<Revision>();
  const byAnchor = groupBy(vanished, anchorOf);
  const match = (after: Revision, candidates: Revision[]) => {
    const before = maxBy(candidates, (each) => (taken.has(each) ? 0 : likeness(each, after)));
    if (!before || taken.has(before) || !likeness(before, after)) return;
    taken.add(before);
    edits.set(after, before);
  };
  for (const after of appeared) {
    if (anchorOf(after) !== undefined) match(after, byAnchor.get(anchorOf(after))?.slice(0, 100) ?? []);
  }
  if (vanished.length * appeared.length > MOST_PAIRS) return edits;
  for (const after of appeared) if (!edits.has(after)) match(after, vanished);
  return edits;
}
