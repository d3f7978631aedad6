import { posix } from "node:path";
import { unique } from "../domain/collections.js";
import { throughLink } from "../domain/paths.js";
import type { Repo } from "../git/run.js";
import { diffFiles, listTree, type TreeEntry } from "../git/trees.js";
import type { Worktree } from "../git/worktree.js";
import { inUtf8, readBlobs } from "./blobs.js";
import { claimOf, type Fact, factFinder, holdsFacts } from "./facts.js";
import { type Match, PathIndex } from "./path-index.js";
import type { NameReference, PathReference } from "./reference.js";

/** The repository as it is. */
export interface Present {
  paths: PathIndex;
  /** Links and submodules. What lies behind them is not ours to know. */
  opaque: ReadonlySet<string>;
  /** Committed files that count, and files on disk that differ from them. */
  committed: TreeEntry[];
  changed: string[];
  worktree: Worktree;
}

/** With `alsoCommitted`, what is removed but not yet committed is still there. */
export async function presentOf(repo: Repo, worktree: Worktree, alsoCommitted: boolean): Promise<Present> {
  const { snapshot } = worktree;
  const [tree, diff] = await Promise.all([listTree(repo, snapshot ?? "HEAD"), snapshot ? [] : diffFiles(repo, "HEAD")]);
  const [tracked, edited] = [new Set(tree.map(({ path }) => path)), new Set(diff.map(({ path }) => path))];
  const onDisk = [...worktree.paths].filter((path) => !worktree.ignored.has(path));
  const committed = tree.filter(({ path }) => alsoCommitted || !edited.has(path));
  return {
    paths: new PathIndex([...onDisk, ...committed.map(({ path }) => path)]),
    opaque: new Set([...worktree.links, ...committed.filter(({ blob }) => !blob).map(({ path }) => path)]),
    committed,
    changed: onDisk.filter((path) => (edited.has(path) || !tracked.has(path)) && !worktree.links.has(path)),
    worktree,
  };
}

/** A path that leads nowhere from where it stands, with the other paths that end like it. */
export interface Unresolved {
  reference: PathReference;
  namesakes: Match[];
}

export function unresolvedPaths(references: readonly PathReference[], { paths, opaque }: Present): Unresolved[] {
  return references.flatMap((reference) => {
    const { bases, target, context } = reference;
    if (bases.some((base) => throughLink(posix.join(base, target), opaque))) return [];
    const namesakes = paths.matches(reference);
    // A section may be about one package, and give paths from there.
    const isMeant = ({ isAnchored, base }: Match) => isAnchored || context.includes(posix.basename(base));
    return namesakes.some(isMeant) || (namesakes.length && !target.includes("/")) ? [] : { reference, namesakes };
  });
}

const LARGEST_FILE = 2 ** 21;

/** The commands and symbols of which the code shows no sign, outside its comments and its prose. */
export async function missingNames(
  repo: Repo,
  references: readonly NameReference[],
  present: Present,
): Promise<NameReference[]> {
  const { committed, changed, worktree } = present;
  const names = [...committed.map(({ path }) => path), ...changed].flatMap((path) => path.split(/[/.]/));
  const seen = new Set(unique(names).map((name): Fact => `uses ${name}`));
  let open = references.map((reference) => ({ reference, signs: claimOf(reference).signs }));
  const stillOpen = () => (open = open.filter(({ signs }) => !signs.some((sign) => seen.has(sign))));
  const finderNow = () => factFinder(stillOpen().flatMap(({ signs }) => signs));
  if (!stillOpen().length) return [];

  let [find, files] = [finderNow(), 0];
  const scan = (path: string, bytes: Buffer) => {
    for (const fact of find(path, bytes)) seen.add(fact);
    // Most names turn up early, and the search for the rest is quicker without them.
    if (++files >= 16 && Number.isInteger(Math.log2(files))) find = finderNow();
  };
  await readBlobs(
    repo,
    committed.filter(({ path }) => holdsFacts(path)),
    LARGEST_FILE,
    ({ path }, bytes) => scan(path, bytes),
  );
  for (const path of changed.filter((each) => holdsFacts(each) && worktree.sizeOf(each) <= LARGEST_FILE))
    scan(path, inUtf8((await worktree.read(path)) ?? Buffer.alloc(0)));
  return stillOpen().map(({ reference }) => reference);
}
