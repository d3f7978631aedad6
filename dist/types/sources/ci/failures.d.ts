import type { FailedJob } from "../../github/failed-jobs.js";
import type { PullHead, Run } from "../../github/runs.js";
import { type Check } from "./workflow.js";
/** A run that failed on a pull request, and that a further commit may have mended. */
export interface Failure {
    pull: PullHead;
    run: Run;
    /** That workflow's runs on the pull request's later commits. */
    later: Run[];
    /** Its failed runs on the default branch at about that time. */
    onDefault: Run[];
}
/** What CI did on one pull request. */
export interface PullRuns {
    pull: PullHead;
    runs: Run[];
    failures: Failure[];
}
export type JobsByRun = ReadonlyMap<Run, readonly FailedJob[]>;
/** A branch is pushed before its pull request is opened. */
export declare const LEAD_MS = 86400000;
/** Each pull request that has a run, in the order given. */
export declare function runsOfPulls(pulls: readonly PullHead[], listed: readonly Run[], main: Pick<Run, "repositoryId" | "branch">): PullRuns[];
/** The runs whose steps tell what a failure teaches. */
export declare const runsToRead: (failures: readonly Failure[]) => Run[];
/** It is still open and red, so what it will teach is not known yet. */
export declare const isUnsettled: (pull: PullHead, runs: readonly Run[]) => boolean;
/** The checks that failed in it, passed on a later commit, and were not failing on the default branch. */
export declare function mendedChecks({ run, later, onDefault }: Failure, checks: readonly Check[], jobs: JobsByRun): Check[];
