import type { Options } from "../../workspace/options.js";
/** Answers the event on standard input, and ends the process with status 0 whatever happens. */
export declare function runHook({ dir, config }: Options): Promise<void>;
