import type { GitHub } from "./client.js";
import { type QueryFault } from "./graphql.js";
import { type RawPull, type RawThread } from "./review-queries.js";
export interface ReviewedPull extends Omit<RawPull, "reviewThreads"> {
    threads: RawThread[];
    /** False if some of its threads were not read. */
    isWhole: boolean;
}
export interface FetchedReviews {
    /** Newest first. */
    pulls: ReviewedPull[];
    /** How many the repository has. */
    total: number;
    /** The last thing that left a gap. */
    fault?: QueryFault;
}
/** The newest pull requests with their review threads. `isWanted` says whose further threads are worth a request. */
export declare function fetchReviews(github: GitHub, newest: number, isWanted: (pull: RawPull) => boolean): Promise<FetchedReviews>;
