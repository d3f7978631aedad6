import type { RunResult } from "../render/results.js";
import type { Options } from "./options.js";
export interface RetroOptions extends Options {
    /** Look for patterns only if `everyCycles` or `afterReflections` says that it is time. */
    ifDue?: boolean;
    /** Also write the report there. */
    reportFile?: string;
}
/** One run of the whole loop. */
export declare function retro(options?: RetroOptions): Promise<RunResult>;
/** Catches up with comments, merges and closures, and proposes nothing. */
export declare function review(options?: Options): Promise<RunResult>;
/** Proposes one pattern, even a watched one; without an id, all that a retro would. */
export declare function proposeAmendments(options?: Options & {
    patternId?: string;
}): Promise<RunResult>;
