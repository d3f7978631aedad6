import { posix } from "node:path";
import { memoize, unique } from "../domain/collections.js";
import { ignoredAmong } from "../git/ignored.js";
import type { Repo } from "../git/run.js";
import { listDeletions, type LoggedCommit, renamesIn } from "../git/trees.js";
import { destinationOf, movesIn } from "./moves.js";
import { passingArrivals } from "./passing.js";
import { isGlob, type Match, PathIndex } from "./path-index.js";
import type { Present, Unresolved } from "./present.js";
import type { PathReference } from "./reference.js";
import type { Removal } from "./removal.js";

/** How often a file is followed from one name to the next. */
const MOST_MOVES = 8;
/** Other people's code, in which nearly any name once occurred. */
const VENDORED = /(?:^|\/)(?:vendor|node_modules|third_party|Pods|site-packages)\//;

export interface Gone extends Unresolved {
  /** What it named. More than one if it is only the end of several paths. */
  matches: Match[];
}

/** The references that name some of the `deleted` files. What git now ignores is made on each machine, and so is not gone. */
export async function amongDeleted(
  repo: Repo & { prefix: string },
  unresolved: readonly Unresolved[],
  deleted: PathIndex,
): Promise<Gone[]> {
  const gone = unresolved.flatMap(({ reference, namesakes }) => {
    const all = deleted.matches(reference).filter(({ isAnchored, base }) => isAnchored || !VENDORED.test(base));
    const anchored = all.find(({ isAnchored }) => isAnchored);
    const matches = anchored ? [anchored] : namesakes.length ? [] : all;
    return matches.length ? { reference, namesakes, matches } : [];
  });
  const sampleOf = ({ matches }: Gone) => matches[0]?.files()[0] ?? "";
  const ignored = new Set(await ignoredAmong(repo, unique(gone.map(sampleOf))));
  const found = gone.filter((each) => !ignored.has(sampleOf(each)));
  // In a tree listing, a folder that is gone speaks for all that is drawn under it.
  const lines = new Set(found.map(({ reference }) => `${reference.file}:${reference.line}`));
  return found.filter(({ reference }) => !lines.has(`${reference.file}:${reference.listedUnder ?? 0}`));
}

/** The paths that history shows being deleted or moved. */
export async function gonePaths(
  repo: Repo & { prefix: string },
  unresolved: readonly Unresolved[],
  present: Present,
): Promise<Removal[]> {
  if (!unresolved.length) return [];
  const history = await listDeletions(repo);
  const age = new Map<LoggedCommit | undefined, number>(history.map((commit, at) => [commit, at]));
  const lastDeletion = new Map<string, LoggedCommit>();
  for (const commit of history.toReversed())
    for (const { path } of commit.files) if (!present.paths.has(path)) lastDeletion.set(path, commit);
  const deleted = new PathIndex(lastDeletion.keys());
  const endOf = (files: readonly string[]) =>
    history[files.reduce((least, file) => Math.min(least, age.get(lastDeletion.get(file)) ?? least), Infinity)];
  const movesOf = memoize(async ({ sha }: LoggedCommit) => movesIn(await renamesIn(repo, sha)));
  const arrivalOf = passingArrivals(repo);

  /** Follows a path through its moves, to where it is now. */
  const follow = async (reference: PathReference, match: Match): Promise<string | undefined> => {
    let at: Match | undefined = match;
    for (let moves = 0; at && moves < MOST_MOVES; moves++) {
      const commit = endOf(at.files());
      const files: string[] = at.files().filter((file) => lastDeletion.get(file) === commit);
      const target: string | undefined = commit && destinationOf(at.path, files, await movesOf(commit));
      if (target === undefined) return undefined;
      const moved: PathReference = { ...reference, target, bases: [""], mayBeTail: false, listedUnder: undefined };
      if (present.paths.matches(moved).length) return target;
      [at] = deleted.matches(moved);
    }
    return undefined;
  };

  const removals: Removal[] = [];
  for (const { reference, matches, namesakes } of await amongDeleted(repo, unresolved, deleted)) {
    const files = matches.flatMap((each) => each.files());
    const commit = endOf(files);
    const match = matches.find((each) => endOf(each.files()) === commit);
    if (!commit || !match) continue;
    const destination = match.isAnchored || !isGlob(match.path) ? await follow(reference, match) : undefined;
    const others = await Promise.all(
      matches
        .filter((each) => each !== match)
        .slice(0, 5)
        .map((each) => follow(reference, each)),
    );
    const isSure = destination !== undefined && others.every((other) => other === destination);
    const passedIn = await arrivalOf(files, match.path.endsWith("/") && destination === undefined);
    removals.push({
      reference,
      commit,
      passedIn,
      hasNamesake: namesakes.length > 0,
      ...(isSure && inItsOwnForm(reference, match, destination, present.paths)),
    });
  }
  return removals;
}

/** A new path as the reference would write it: from the same folder, and with the same `./` and final slash. */
function inItsOwnForm(
  reference: PathReference,
  { path, base, isAnchored }: Match,
  destination: string,
  paths: PathIndex,
): Pick<Removal, "now" | "fits"> {
  const { ref, target, listedUnder } = reference;
  const ending = (name: string) => (ref.endsWith("/") ? name.replace(/\/?$/, "/") : name.replace(/\/$/, ""));
  if (listedUnder) {
    const staysPut = posix.dirname(path) === posix.dirname(destination) && !/\/./.test(ref);
    return staysPut ? { now: ending(posix.basename(destination)) } : { now: destination, fits: false };
  }
  // A file that went by its bare name still does, unless another has that name too.
  const bare = posix.basename(destination);
  const isBare = !isAnchored && !ref.includes("/") && paths.matches({ ...reference, target: bare }).length === 1;
  if (isBare && !/\s/.test(bare)) return { now: bare };
  // A playbook that moved into a package with its code gives paths from there.
  const [home = ""] = reference.bases;
  const hasMovedIn = isAnchored && !ref.startsWith("/") && !path.startsWith(home) && destination.startsWith(home);
  const from = hasMovedIn ? home : base;
  const isRelative = destination.startsWith(from) || target.startsWith("../");
  const name = isRelative ? posix.relative(`/${from}`, `/${destination}`) : destination;
  const opening = isRelative && !name.startsWith("../") ? (/^\.?\//.exec(ref)?.[0] ?? "") : "";
  return { now: opening + ending(name), fits: !/\s/.test(name) || /\s/.test(ref) };
}
