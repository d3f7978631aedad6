import { type Worktree } from "../git/worktree.js";
import type { Root } from "./root.js";
/** What a path that the caller gave may mean, as a path from the root: first from where the caller stands. */
export declare const meaningsOf: ({ dir, start }: Root, given: string) => string[];
/** The full path of a file that the caller asks us to write. */
export declare function outputFile(session: Root & {
    worktree: Worktree;
}, given: string): string;
