import { type RunResult } from "../amendments/run-result.js";
/** The job summary of a retro or a review. */
export declare function runSummary(result: RunResult): string;
