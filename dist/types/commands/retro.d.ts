import type { RunResult } from "../amendments/run-result.js";
import type { Options } from "../workspace/options.js";
export interface RetroOptions extends Options {
    /** Look for patterns only if `everyCycles` or `afterReflections` says that it is time. */
    ifDue?: boolean;
    /** Also write the report there. */
    reportFile?: string;
}
/** One run of the whole loop. */
export declare function retro(options?: RetroOptions): Promise<RunResult>;
/** Catches up with comments, merges and closures, and proposes only what a comment asks for. */
export declare function review(options?: Options): Promise<RunResult>;
export interface ProposeOptions extends Options {
    patternId?: string;
    /** The rule in the caller's own words. */
    text?: string;
    /** Propose it even if the safety check objects. The proposal then says so. */
    allowUnsafe?: boolean;
    /** Who asks. Default: git's `user.name`. */
    by?: string;
}
/** Proposes one pattern, even a watched one; without an id, all that a retro would. */
export declare function proposeAmendments(options?: ProposeOptions): Promise<RunResult>;
