import { git, type Repo } from "./run.js";

/** Each commit of a branch with its parents, which come before it. */
export type CommitGraph = ReadonlyMap<string, readonly string[]>;

export async function readGraph(repo: Repo, head: string): Promise<CommitGraph> {
  const lines = (await git(repo, ["rev-list", "--topo-order", "--reverse", "--parents", head, "--"])).toString();
  const graph = new Map<string, string[]>();
  for (const [commit, ...parents] of lines.split("\n").map((line) => line.split(" ")))
    if (commit) graph.set(commit, parents);
  return graph;
}

/** False, too, if either commit is gone. */
export const isAncestor = (repo: Repo, commit: string, of: string): Promise<boolean> =>
  git(repo, ["merge-base", "--is-ancestor", commit, of]).then(
    () => true,
    () => false,
  );

/** The commits that have one of `commits` in their past. */
export function descendantsOf(commits: readonly string[], graph: CommitGraph): Set<string> {
  const later = new Set<string>();
  for (const [commit, parents] of graph)
    if (parents.some((parent) => later.has(parent) || commits.includes(parent))) later.add(commit);
  return later;
}

/** `commits`, and all of their past. */
export function ancestorsOf(commits: readonly string[], graph: CommitGraph): Set<string> {
  const earlier = new Set(commits);
  for (const commit of earlier) for (const parent of graph.get(commit) ?? []) earlier.add(parent);
  return earlier;
}
