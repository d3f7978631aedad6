import type { ReplayResult } from "../domain/results.js";
import { type Options } from "../workspace/options.js";
/** Runs the retro through the repository's past, as if each proposal had been merged at once. It writes nothing. */
export declare function replay(options?: Options & {
    every?: number;
}): Promise<ReplayResult>;
