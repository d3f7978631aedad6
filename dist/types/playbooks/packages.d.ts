import type { Evidence } from "../domain/pattern.js";
export interface Packages {
    /** The folders that have instruction files of their own. */
    folders: readonly string[];
    paths: ReadonlySet<string>;
}
/**
 * Where in the repository an episode took place: in the package that keeps its log, or else at the files that the
 * lesson names, or else at those of its entry. Empty if nothing tells.
 */
export declare function sitesOf(evidence: Evidence, entryPaths: readonly string[], { folders, paths }: Packages): string[];
/** The deepest of `folders` that holds all the sites. */
export declare const innermost: (folders: readonly string[], sites: readonly string[]) => string | undefined;
export declare const isWithin: (folder: string, sites: readonly string[]) => boolean;
