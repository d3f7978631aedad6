import { once } from "../domain/collections.js";
import type { Repo } from "../git/run.js";
import { listRaw, type LoggedCommit } from "../git/trees.js";

/**
 * Gives the commit that brought some files in, where they may be only passing through: a side branch added them and
 * took them away again, or they filled a folder anew. Git keeps no empty folder, so one for scratch work is "deleted"
 * whenever it is tidied.
 */
export function passingArrivals(
  repo: Repo,
): (files: readonly string[], isFolder: boolean) => Promise<string | undefined> {
  const mainLine = once(() => listRaw(repo, ["--first-parent", "-m", "--diff-filter=AD", "HEAD"]));
  const additions = once(() => listRaw(repo, ["--diff-filter=A", "HEAD"]));
  return async (files, isFolder) => {
    const own = new Set(files);
    const among = (commits: readonly LoggedCommit[]) =>
      commits
        .map((commit) => ({ ...commit, files: commit.files.filter(({ path }) => own.has(path)) }))
        .filter((commit) => commit.files.length)
        .reverse();
    const life = among(await mainLine());
    if (!life.length) return among(await additions())[0]?.sha;
    return isFolder ? lastRefill(life) : undefined;
  };
}

/** The last of some commits, given oldest first, to put other files where none was left. A revert puts back the same. */
function lastRefill(commits: readonly LoggedCommit[]): string | undefined {
  const [living, seen] = [new Set<string>(), new Set<string>()];
  let refill: string | undefined;
  for (const { sha, files } of commits) {
    if (seen.size && !living.size && files.every(({ path }) => !seen.has(path))) refill = sha;
    for (const { path, after } of files) {
      seen.add(path);
      if (after) living.add(path);
      else living.delete(path);
    }
  }
  return refill;
}
