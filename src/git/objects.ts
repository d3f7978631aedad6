import type { FileTree } from "../domain/files.js";
import { git } from "./run.js";

/** Streams objects from one git process, in order, holding one at a time. A missing object gives undefined. */
export async function readObjects(
  dir: string,
  names: readonly string[],
  onObject: (content: Buffer | undefined, index: number) => void,
): Promise<void> {
  if (!names.length) return;
  let chunks: Buffer[] = [];
  let held = 0;
  let size: number | undefined;
  let index = 0;
  const onData = (chunk: Buffer) => {
    chunks.push(chunk);
    held += chunk.length;
    if (size !== undefined && held <= size) return;
    let rest = Buffer.concat(chunks);
    for (;;) {
      if (size === undefined) {
        const end = rest.indexOf("\n");
        if (end < 0) break;
        const stated = /^[\da-f]+ \w+ (\d+)$/.exec(rest.toString("latin1", 0, end))?.[1];
        rest = rest.subarray(end + 1);
        if (stated === undefined) onObject(undefined, index++);
        else size = Number(stated);
      } else if (rest.length > size) {
        onObject(rest.subarray(0, size), index++);
        rest = rest.subarray(size + 1);
        size = undefined;
      } else break;
    }
    [chunks, held] = [[rest], rest.length];
  };
  await git(dir, ["cat-file", "--batch", "--buffer"], { input: `${names.join("\n")}\n`, onData });
}

export async function objectSizes(dir: string, shas: readonly string[]): Promise<Map<string, number>> {
  if (!shas.length) return new Map();
  const lines = await git(dir, ["cat-file", "--batch-check=%(objectsize)", "--buffer"], {
    input: `${shas.join("\n")}\n`,
  });
  const sizes = lines.toString().split("\n");
  return new Map(shas.map((sha, at) => [sha, Number(sizes[at]) || 0]));
}

export const LINK_MODE = "120000";

/** The files of `dir` as they were in a commit. */
export async function commitTree(dir: string, commit: string): Promise<FileTree> {
  const blobs = new Map<string, string>();
  const links = new Set<string>();
  for (const record of (await git(dir, ["ls-tree", "-r", "-z", commit])).toString().split("\0")) {
    const [, mode, sha, path] = /^(\d+) blob (\w+)\t([^]+)$/.exec(record) ?? [];
    if (!sha || !path) continue;
    blobs.set(path, sha);
    if (mode === LINK_MODE) links.add(path);
  }
  const read = async (path: string) => {
    const sha = blobs.get(path);
    return sha === undefined ? undefined : git(dir, ["cat-file", "blob", sha]);
  };
  return { paths: new Set(blobs.keys()), links, read };
}

/** The commit of a branch, as last fetched or else local. */
export async function findBranch(dir: string, branch: string): Promise<string | undefined> {
  const patterns = [`refs/remotes/*/${branch}`, `refs/heads/${branch}`];
  const found = await git(dir, ["for-each-ref", "--sort=-refname", "--count=1", "--format=%(objectname)", ...patterns]);
  return found.toString().trim() || undefined;
}
