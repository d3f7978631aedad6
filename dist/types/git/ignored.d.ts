/** Those of `paths` that git would not add, whether or not they exist. A tracked file is never among them. */
export declare function ignoredAmong({ dir, prefix }: {
    dir: string;
    prefix: string;
}, paths: readonly string[]): Promise<string[]>;
