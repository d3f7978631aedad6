/** A repository's files at one moment: the working tree, a commit, or the tip of a branch on GitHub. */
export interface FileTree {
    /** Paths from the root, with forward slashes. */
    paths: ReadonlySet<string>;
    /** The paths that are symbolic links. Reading one gives its target. */
    links: ReadonlySet<string>;
    read(path: string): Promise<Buffer | undefined>;
}
export interface FileChange {
    path: string;
    /** Undefined deletes the file. */
    content: Buffer | undefined;
}
