/** Where a file that is gone was renamed to, as far as git history shows. */
export declare function findRename(dir: string, path: string, exists: (path: string) => boolean): Promise<string | undefined>;
/** The paths ending in one of `names` that were deleted at some point. Without history, none. */
export declare function findDeleted(dir: string, names: readonly string[]): Promise<string[]>;
