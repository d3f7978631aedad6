import type { GitHub } from "./client.js";
import type { Run } from "./runs.js";
/** A job that failed, with the names of its steps that did and of those that passed. */
export interface FailedJob {
    name: string;
    failed: string[];
    passed: string[];
}
/**
 * The failed jobs of as many runs as some requests allow, the first runs first. GraphQL tells of fifty runs at once;
 * where it will not, REST tells of one. A run that has expired has an entry with no jobs.
 */
export declare function failedJobsOf(github: GitHub, runs: readonly Run[], requests: number): Promise<Map<Run, FailedJob[]>>;
