import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Entry, GitData } from "./git-data.js";

const same = (a?: Entry, b?: Entry) => a?.sha === b?.sha && a?.mode === b?.mode;

/** The files that merging two commits gives, or undefined if they conflict. Renames are not followed. */
export async function mergeCommits(data: GitData, base: string, head: string): Promise<Map<string, Entry> | undefined> {
  const inBase = new Set((await data.history(base)).map((commit) => commit.sha));
  const fork = (await data.history(head)).find((commit) => inBase.has(commit.sha));
  if (!fork) return undefined;

  const [before, merged, incoming] = await Promise.all([
    data.entries(fork.sha),
    data.entries(base),
    data.entries(head),
  ]);
  for (const path of new Set([...before.keys(), ...incoming.keys()])) {
    const [original, ours, theirs] = [before.get(path), merged.get(path), incoming.get(path)];
    if (same(theirs, original) || same(theirs, ours)) continue;
    if (same(ours, original)) {
      if (theirs) merged.set(path, theirs);
      else merged.delete(path);
      continue;
    }
    if (!original || !ours || !theirs) return undefined;
    const content = mergeFile(await Promise.all([ours, original, theirs].map(({ sha }) => data.blob(sha))));
    if (!content) return undefined;
    merged.set(path, { mode: ours.mode, sha: await data.writeBlob(content) });
  }
  return merged;
}

function mergeFile(versions: Buffer[]): Buffer | undefined {
  const dir = mkdtempSync(join(tmpdir(), "playbook-refine-merge-"));
  try {
    versions.forEach((content, index) => writeFileSync(join(dir, `${index}`), content));
    const { status, stdout } = spawnSync("git", ["merge-file", "--stdout", "0", "1", "2"], { cwd: dir });
    return status === 0 ? stdout : undefined;
  } finally {
    rmSync(dir, { recursive: true });
  }
}
