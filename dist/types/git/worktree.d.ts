import type { FileTree } from "../domain/files.js";
export interface Worktree extends FileTree {
    /** The paths that a sparse checkout leaves out. They are read from git, and must not be written. */
    absent: ReadonlySet<string>;
    sizeOf(path: string): number;
}
/**
 * The files in `dir`. Git's list spares a walk through build output, but logs are often ignored, so ignored files
 * count too, as do ignored folders that `lookInside` picks.
 */
export declare function openWorktree(dir: string, lookInside: (folder: string) => boolean): Promise<Worktree>;
/** The files that cost nothing to read. */
export declare const checkedOut: (worktree: Worktree) => FileTree;
/**
 * Refuses to write what a sparse checkout leaves out. Even with its old content kept, "git add" would pass such a file
 * over. `prefix` leads from the top of the repository to the worktree.
 */
export declare function requireCheckedOut({ absent }: Worktree, paths: readonly string[], prefix: string): void;
