import type { Options } from "./options.js";
export interface Root {
    /** Where logs, settings and state are found. */
    dir: string;
    /** The path of `dir` from the top of its git repository; empty at the top, and without git. */
    prefix: string;
    /** Where the caller stands. Paths that the caller gives start here. */
    start: string;
}
/** What makes a folder a project of its own. An `AGENTS.md` or a lessons file does not: any package may have one. */
export declare const PROJECT_SIGNS: string[];
/** The nearest folder, from the caller's upwards, that is a project of its own; else the top of the repository. */
export declare function findRoot(options: Options): Promise<Root>;
