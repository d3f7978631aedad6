import type { FilePatch } from "../domain/check.js";
import { shortHash } from "../text/hash.js";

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

/** Lines, each of which can be taken once. */
class Pool {
  private readonly counts = new Map<string, number>();

  constructor(hashes: readonly string[]) {
    for (const hash of hashes) this.counts.set(hash, (this.counts.get(hash) ?? 0) + 1);
  }

  rest(): string[] {
    return [...this.counts].flatMap(([hash, count]) => Array<string>(count).fill(hash));
  }

  /** The patch without the lines that the pool has. Nothing, if it had no others. */
  takeFrom(file: FilePatch): FilePatch[] {
    if (!this.counts.size || !hasLines(file)) return [file];
    const added = file.added.filter(({ text }) => !this.take(hashOf("+", text)));
    const left = { ...file, added, removed: file.removed.filter((text) => !this.take(hashOf("-", text))) };
    return hasLines(left) ? [left] : [];
  }

  private take(hash: string): boolean {
    const count = this.counts.get(hash) ?? 0;
    if (count) this.counts.set(hash, count - 1);
    return count > 0;
  }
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
  const left = diff
    .filter(({ path }) => !untouched.has(path))
    .flatMap((file) => pools.get(file.path)?.takeFrom(file) ?? file);
  const moved = new Pool([...pools.values()].flatMap((pool) => pool.rest()));
  return left.flatMap((file) => moved.takeFrom(file));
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
