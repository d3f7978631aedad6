import type { FileChange, FileTree } from "../domain/files.js";
import type { GitHub } from "./client.js";
import { Refusal } from "./errors.js";
import { type Actor } from "./people.js";
export interface Tip {
    commit: string;
    /** Looked up when a commit first needs it. */
    treeSha?: string;
    files: FileTree;
    modeOf(path: string): string | undefined;
}
/** A branch as it stands now. */
export declare function readTip(github: GitHub, branch: string, checkout: FileTree): Promise<Tip | undefined>;
/** A commit's files. One that the checkout has with the same content costs no request. */
export declare function readFiles(github: GitHub, commit: string, checkout: FileTree): Promise<Tip>;
/** Makes a commit that no branch points at yet. It has no author of its own, so that GitHub signs it. */
export declare function createCommit(github: GitHub, base: Tip | undefined, changes: readonly FileChange[], message: (treeSha: string) => string): Promise<{
    sha: string;
    treeSha: string;
}>;
export interface Push {
    branch: string;
    /** Where the branch stood when we looked. Undefined creates it. */
    from: string | undefined;
    to: string;
    force?: boolean;
}
/**
 * Moves a branch, or creates it. A lost race and a rule are refused with the same statuses and in countless words, so
 * the branch itself tells them apart: `stale` means that someone else has moved it.
 */
export declare function pushCommit(github: GitHub, push: Push): Promise<"pushed" | "stale" | Refusal>;
export declare function headOf({ api, repo }: GitHub, branch: string): Promise<string | undefined>;
export declare function readCommit({ api, repo }: GitHub, commit_sha: string): Promise<{
    message: string;
    treeSha: string;
    date: string;
    parent: string | undefined;
}>;
/** The files that two commits do not have alike. */
export declare function pathsChanged(github: GitHub, from: string, to: string): Promise<string[]>;
/** A branch's latest pushes, the newest first, or none where GitHub does not tell. The first push has no `from`. */
export declare function pushesTo({ api, repo }: GitHub, branch: string): Promise<{
    from: string | undefined;
    to: string;
    by: Actor;
}[]>;
/** A branch that is gone already is no error. */
export declare function deleteBranch(github: GitHub, branch: string): Promise<void>;
