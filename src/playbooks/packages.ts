import { maxBy } from "../domain/collections.js";
import type { Evidence } from "../domain/pattern.js";
import { pathsIn } from "../text/paths.js";

/** A log that is kept in such a folder tells of the project around it. */
const LOG_SHELF = /(^|\/)(docs?|tasks|scripts|agents|memory|memory-bank|notes|plans?)\/$/i;

export interface Packages {
  /** The folders that have instruction files of their own. */
  folders: readonly string[];
  paths: ReadonlySet<string>;
}

/**
 * Where in the repository an episode took place: in the package that keeps its log, or else at the files that the
 * lesson names, or else at those of its entry. Empty if nothing tells.
 */
export function sitesOf(evidence: Evidence, entryPaths: readonly string[], { folders, paths }: Packages): string[] {
  const home = innermost(
    folders.filter((folder) => !LOG_SHELF.test(folder)),
    [evidence.file],
  );
  if (home !== undefined) return [home];
  const known = (named: readonly string[]) =>
    named
      .map((path) => path.replace(/^\.\//, ""))
      .filter((path) => paths.has(path) || folders.some((folder) => path.startsWith(folder)));
  // What was not written in a file, such as a remark, is about the files that it was made on, whatever others it names.
  if (!evidence.file) return [...entryPaths];
  const own = known(pathsIn(`${evidence.text} ${evidence.problem ?? ""}`));
  return own.length ? own : known(entryPaths);
}

/** The deepest of `folders` that holds all the sites. */
export const innermost = (folders: readonly string[], sites: readonly string[]): string | undefined =>
  maxBy(
    folders.filter((folder) => isWithin(folder, sites)),
    (folder) => folder.length,
  );

export const isWithin = (folder: string, sites: readonly string[]): boolean =>
  sites.every((site) => site.startsWith(folder));
