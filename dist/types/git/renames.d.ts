/** Where a file that is gone was renamed to, as far as git history shows. */
export declare function findRename(dir: string, path: string, exists: (path: string) => boolean): Promise<string | undefined>;
