/** The keys of the front matter, at any depth, with what follows on their lines. Much of it is not valid YAML. */
export declare function frontMatterOf(text: string): Map<string, string>;
