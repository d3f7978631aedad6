/** The documents that a file pulls in with `@path`. */
export declare function importsIn(text: string, path: string, paths: ReadonlySet<string>): string[];
/** Where git cannot make links, it checks out a plain file that holds the link's target. */
export declare const isLinkText: (text: string, path: string, paths: ReadonlySet<string>) => boolean;
/** The file that this one only points to, with imports or in prose. */
export declare function pointedTo(text: string, path: string, paths: ReadonlySet<string>): string | undefined;
