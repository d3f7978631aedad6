/** What `target` means in the file `path`. */
export declare const beside: (path: string, target: string) => string | undefined;
/** The other documents of the repository that a text in `path` names: from its own folder, or else from the root. */
export declare function documentsNamed(text: string, path: string, paths: ReadonlySet<string>): string[];
