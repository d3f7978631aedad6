/** Each commit of a branch with its parents, which come before it. */
export type CommitGraph = ReadonlyMap<string, readonly string[]>;
export declare function readGraph(dir: string, head: string): Promise<CommitGraph>;
/** The commits that have one of `commits` in their past. */
export declare function descendantsOf(commits: readonly string[], graph: CommitGraph): Set<string>;
/** `commits`, and all of their past. */
export declare function ancestorsOf(commits: readonly string[], graph: CommitGraph): Set<string>;
