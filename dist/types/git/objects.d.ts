import type { FileTree } from "../domain/files.js";
/**
 * Streams objects from one git process, in order, holding one at a time. A missing object gives no content, and
 * neither does one over `mostBytes`, which is never held.
 */
export declare function readObjects(dir: string, names: readonly string[], mostBytes: number, onObject: (index: number, sha?: string, content?: Buffer) => void): Promise<void>;
/** In a partial clone git fetches each missing blob by itself, as it is read. This gets them all with one request. */
export declare function prefetch(dir: string, shas: readonly string[]): Promise<void>;
/** The blob that each of `paths` is in a commit, where it is there. */
export declare function blobsAt(dir: string, commit: string, paths: readonly string[]): Promise<Map<string, string>>;
export declare function objectSizes(dir: string, shas: readonly string[]): Promise<Map<string, number>>;
export declare const LINK_MODE = "120000";
/** The files of `dir` as they were in a commit. */
export declare function commitTree(dir: string, commit: string): Promise<FileTree>;
/** The commit of a branch, as last fetched or else local. */
export declare function findBranch(dir: string, branch: string): Promise<string | undefined>;
