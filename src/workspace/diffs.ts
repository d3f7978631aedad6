import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";
import { changedLines, isBinary, linesOf, TELLING_BYTES } from "../checks/lines.js";
import type { FilePatch } from "../domain/check.js";
import { statOf } from "../files/inside.js";
import { readObjects, sizesAtHand } from "../git/objects.js";
import { type GitPatch, listUntracked, patchesBetween } from "../git/patches.js";
import type { Repo } from "../git/run.js";

/** Picks the files that are worth reading where git gives no lines. */
export type Wanted = (path: string) => boolean;

/** Of the files that git gives no lines of, a larger one is data, and is not read. */
const LARGEST_READ = 2 ** 26;
/** Up to this size, a file is read sooner than its start is tried. */
const SMALL = 2 ** 18;

/** What has changed since a commit: in a commit or tree, or else in the working tree with its untracked files. */
export async function diffSince(repo: Repo, base: string, wanted: Wanted, to?: string): Promise<FilePatch[]> {
  const [diff, untracked] = await Promise.all([patchesBetween(repo, base, to), to ? [] : listUntracked(repo)]);
  const unread = undiffedIn(diff, wanted);
  // In looking for renames, git gives files on disk the ids of blobs that it does not store.
  for (const { path, undiffed } of to ? [] : unread)
    if (undiffed?.after && statOf(join(repo.dir, path))) Object.assign(undiffed, { after: undefined, isOnDisk: true });
  await fillIn(repo, unread);
  await addUntracked(repo, diff, untracked, wanted);
  // Agents keep their settings under names with a dot, and most changes need not load the code that writes those.
  if (!diff.some(({ path }) => path.startsWith("."))) return diff;
  return (await import("./agents/own-lines.js")).withoutOwnLines(diff);
}

export const undiffedIn = (diff: readonly GitPatch[], wanted: Wanted): GitPatch[] =>
  diff.filter(({ path, undiffed }) => undiffed && wanted(path));

/** Gives their lines to the files that git took for binary and that are text: in UTF-16, or marked `-diff`. */
export async function fillIn(repo: Repo, files: readonly GitPatch[]): Promise<void> {
  const blobsOf = ({ undiffed }: GitPatch) => [undiffed?.before ?? [], undiffed?.after ?? []].flat();
  const onDisk = new Map<GitPatch, string[] | undefined>();
  for (const file of files) if (file.undiffed?.isOnDisk) onDisk.set(file, await linesOnDisk(repo, file.path));
  const open = files.filter((file) => !onDisk.has(file) || onDisk.get(file));
  const sizes = await sizesAtHand(repo, open.flatMap(blobsOf));
  const small = open.filter((file) => blobsOf(file).every((blob) => (sizes.get(blob) ?? Infinity) <= LARGEST_READ));

  const fill = (file: GitPatch, before: string[] | undefined, after: string[] | undefined) => {
    // A copy, or each line would keep the whole text that it was cut from.
    if (before && after) Object.assign(file, structuredClone(changedLines(before, after)));
  };
  for (const file of small) if (!blobsOf(file).length) fill(file, [], onDisk.get(file));
  const owners = small.flatMap((file) => blobsOf(file).map(() => file));
  let sides: (string[] | undefined)[] = [];
  await readObjects(repo, small.flatMap(blobsOf), LARGEST_READ, (at, _, content) => {
    const file = owners[at];
    sides.push(content && linesOf(content));
    if (!file || file === owners[at + 1]) return;
    const { before, after } = file.undiffed ?? {};
    fill(file, before ? sides[0] : [], after ? sides.at(-1) : (onDisk.get(file) ?? []));
    sides = [];
  });
}

/** Undefined for all but a text file of a fair size. */
async function linesOnDisk({ dir }: Repo, path: string): Promise<string[] | undefined> {
  const file = join(dir, path);
  const stats = statOf(file);
  if (!stats?.isFile() || stats.size > LARGEST_READ) return undefined;
  if (stats.size > SMALL && isBinary(await buffer(createReadStream(file, { end: TELLING_BYTES })))) return undefined;
  return linesOf(await readFile(file));
}

async function addUntracked(repo: Repo, diff: FilePatch[], paths: readonly string[], wanted: Wanted): Promise<void> {
  if (!paths.length) return;
  const deleted = diff.filter(({ path, added }) => !added.length && !statOf(join(repo.dir, path)));
  for (const path of paths) {
    if (statOf(join(repo.dir, path))?.isDirectory()) continue;
    const lines = (wanted(path) ? await linesOnDisk(repo, path) : undefined) ?? [];
    // Git sees a rename only once it is staged.
    const former = deleted.find(({ removed }) => removed.length && isDeepStrictEqual(removed, lines));
    if (former) Object.assign(former, { from: former.path, path, isEdited: false, removed: [] });
    else diff.push({ path, isEdited: true, added: lines.map((text, at) => ({ line: at + 1, text })), removed: [] });
  }
}
