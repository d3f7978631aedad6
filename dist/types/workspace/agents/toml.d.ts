/** TOML with a table at its end, unless it has that table. No byte of `before` changes. */
export declare function withTomlTable(path: string, before: string, [section, name]: [string, string], table: object): {
    text: string;
    added: string;
} | undefined;
