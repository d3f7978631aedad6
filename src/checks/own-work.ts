import type { FilePatch } from "../domain/check.js";
import { shortHash } from "../text/hash.js";
import { Pool } from "./pool.js";

/** Uncommitted work on one file, as hashes: it may hold secrets. */
export interface EarlierWork {
  path: string;
  /** Of the whole file. */
  digest: string;
  /** Left out if there are too many. The whole file then counts as earlier work. */
  lines?: string[];
}

const MOST_LINES = 20_000;

/** A line is the same one after a formatter has been over it. */
export const unformatted = (text: string): string => text.replace(/[\s"';,]/g, "");

const hashOf = (sign: "+" | "-", text: string) => shortHash(sign + unformatted(text));
const hasLines = ({ added, removed }: FilePatch) => added.length + removed.length > 0;

export function earlierWork({ path, added, removed }: FilePatch, digest: string): EarlierWork {
  if (added.length + removed.length > MOST_LINES) return { path, digest };
  const lines = [...added.map(({ text }) => hashOf("+", text)), ...removed.map((text) => hashOf("-", text))];
  return { path, digest, lines };
}

/** The patch without the lines that the pool has. Nothing, if it had no others. */
function without(pool: Pool | undefined, file: FilePatch): FilePatch[] {
  if (!pool || pool.hadNone || !hasLines(file)) return [file];
  const added = file.added.filter(({ text }) => !pool.take(hashOf("+", text)));
  const left = { ...file, added, removed: file.removed.filter((text) => !pool.take(hashOf("-", text))) };
  return hasLines(left) ? [left] : [];
}

/** A diff without the work that was there before, even where its lines have moved to another file. */
export function withoutEarlier(
  diff: readonly FilePatch[],
  earlier: readonly EarlierWork[],
  digests: ReadonlyMap<string, string>,
): FilePatch[] {
  const untouched = new Set(
    earlier.filter(({ path, digest, lines }) => !lines || digests.get(path) === digest).map(({ path }) => path),
  );
  const pools = new Map(
    earlier.filter(({ path }) => !untouched.has(path)).map(({ path, lines = [] }) => [path, new Pool(lines)]),
  );
  const left = diff.filter(({ path }) => !untouched.has(path)).flatMap((file) => without(pools.get(file.path), file));
  const moved = new Pool([...pools.values()].flatMap((pool) => pool.rest()));
  return left.flatMap((file) => without(moved, file));
}

/** What two diffs of one working tree, against different commits, agree on. */
export function commonTo(one: readonly FilePatch[], other: readonly FilePatch[]): FilePatch[] {
  const twins = new Map(other.map((file) => [file.path, file]));
  return one.flatMap((file) => {
    const twin = twins.get(file.path);
    if (!twin) return [];
    const [numbers, gone] = [new Set(twin.added.map(({ line }) => line)), new Set(file.removed)];
    const added = file.added.filter(({ line }) => numbers.has(line));
    if (hasLines(file) && !added.length && !twin.removed.some((text) => gone.has(text))) return [];
    // An edited line may have come with either commit, and its old form is what shows that a match is not new.
    const removed = [...file.removed, ...twin.removed.filter((text) => !gone.has(text))];
    return { ...file, isEdited: file.isEdited && twin.isEdited, added, removed };
  });
}
