export interface Change {
    path: string;
    /** Blob names; undefined where the file did not, or no longer does, exist. */
    before?: string;
    after?: string;
}
export interface Commit {
    sha: string;
    parent?: string;
    date: string;
    changes: Change[];
}
/**
 * The commits that touched files matching `globs`, oldest first, less the past of those that are `known`. Side branches
 * are included, since an entry can be written and rotated out before its branch is merged.
 */
export declare function listChanges(dir: string, globs: readonly string[], head?: string, known?: readonly string[]): Promise<Commit[]>;
