/** A glob in a rule file's front matter, as it is written there. */
export interface ScopeGlob {
    glob: string;
    line: number;
}
export interface Scope {
    globs: ScopeGlob[];
    /** When an agent is given the file: in any case, for paths that match, or only if it or its user asks. */
    loaded: "always" | "by-glob" | "on-request";
    /** Whether `*.py` also matches in subfolders. */
    atAnyDepth: boolean;
}
/** Where a rule file applies. Undefined for a kind of file that cannot be scoped. */
export declare function scopeOf(path: string, text: string): Scope | undefined;
/**
 * A scope's globs from the repository's root: undefined if it applies everywhere, and none if no path brings it in.
 * In a package, people write them from either root.
 */
export declare function globsFromRoot({ globs, loaded, atAnyDepth }: Scope, folder?: string): string[] | undefined;
/** Whether the globs take in a file. Of a folder, given with a final slash, they may take in only a part: undefined. */
export declare function matchesGlobs(globs: readonly string[], path: string): boolean | undefined;
