import { type PullRequest } from "../../domain/pull-request.js";
import type { Reflection } from "../../domain/reflection.js";
import { type JobsByRun, type PullRuns } from "./failures.js";
import { type Check } from "./workflow.js";
export interface CiLessons {
    reflections: Reflection[];
    pulls: PullRequest[];
    /** The failed runs whose steps were not read, and those whose steps GitHub no longer has. */
    unread: number;
    expired: number;
}
/** `all` is newest first. Only the pull requests before the first gap count, or those with no failure would weigh more. */
export declare function lessonsIn(all: readonly PullRuns[], checks: readonly Check[], jobs: JobsByRun): CiLessons;
