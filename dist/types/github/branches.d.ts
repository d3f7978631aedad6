import type { FileChange, FileTree } from "../domain/files.js";
import type { GitHub } from "./client.js";
export interface Tip {
    commit: string;
    /** Looked up when a commit first needs it. */
    treeSha?: string;
    files: FileTree;
    modeOf(path: string): string | undefined;
}
/** A branch as it stands now. A file that the checkout has with the same content costs no request. */
export declare function readTip(github: GitHub, branch: string, checkout: FileTree): Promise<Tip | undefined>;
/** Makes a commit that no branch points at yet. It has no author of its own, so that GitHub signs it. */
export declare function createCommit(github: GitHub, base: Tip | undefined, changes: readonly FileChange[], message: (treeSha: string) => string): Promise<{
    sha: string;
    treeSha: string;
}>;
export type PushResult = "pushed" | "stale" | "protected";
/** Moves a branch forward, or creates it. `stale` means that someone else got there first. */
export declare function pushCommit(github: GitHub, branch: string, sha: string, how: "create" | "advance" | "force"): Promise<PushResult>;
export declare function headOf({ api, repo }: GitHub, branch: string): Promise<string | undefined>;
export declare function readCommit({ api, repo }: GitHub, commit_sha: string): Promise<{
    message: string;
    treeSha: string;
    date: string;
}>;
export declare function deleteBranch({ api, repo }: GitHub, branch: string): Promise<void>;
