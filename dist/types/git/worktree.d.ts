import { type Stats } from "node:fs";
import type { FileTree } from "../domain/files.js";
export interface Worktree extends FileTree {
    sizeOf(path: string): number;
}
/**
 * The files in `dir`. Git's list spares a walk through build output, but logs are often ignored, so ignored files
 * count too, as do ignored folders that `lookInside` picks.
 */
export declare function openWorktree(dir: string, lookInside: (folder: string) => boolean): Promise<Worktree>;
/** A file's bytes, or a link's target. Nothing outside `dir` is read, whatever links lead there. */
export declare function readInside(dir: string, path: string): Promise<Buffer | undefined>;
/** The folder in which `path` really lies, with every link on the way followed. Undefined if that is outside `dir`. */
export declare function realFolder(dir: string, path: string): string | undefined;
export declare function statOf(file: string): Stats | undefined;
