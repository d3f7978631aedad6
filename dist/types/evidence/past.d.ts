import type { Logger } from "../domain/logger.js";
import { type CommitGraph } from "../git/graph.js";
import type { Checkout } from "../git/run.js";
/** The commit that a folder stands on, and where indexes of its past are kept. */
export interface Past {
    dir: string;
    head: string;
    /** Undefined for a shallow clone, whose oldest commit seems to add every file. */
    cache: string | undefined;
    graph(): Promise<CommitGraph>;
}
/** Undefined where there is no history. Says so if there should be one, or more of it. */
export declare function pastOf(dir: string, checkout: Checkout | {
    problem: string;
}, cache: string, logger: Logger): Past | undefined;
/** History that git cannot give, as in a partial clone that is offline, costs a warning and not the run. */
export declare function orWithoutHistory<T>(reading: Promise<T>, without: T, logger: Logger): Promise<T>;
