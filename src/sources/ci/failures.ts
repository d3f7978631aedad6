import { groupBy, unique, uniqueBy } from "../../domain/collections.js";
import { DAY_MS } from "../../domain/time.js";
import type { FailedJob } from "../../github/failed-jobs.js";
import type { PullHead, Run } from "../../github/runs.js";
import { type Check, isShownAs } from "./workflow.js";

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
export const LEAD_MS = DAY_MS;

const timeOf = ({ at }: Run) => Date.parse(at);
const hasFailed = ({ conclusion }: Run) => conclusion === "failure";
const hasPassed = ({ conclusion }: Run) => conclusion === "success";

/** Each pull request that has a run, in the order given. */
export function runsOfPulls(
  pulls: readonly PullHead[],
  listed: readonly Run[],
  main: Pick<Run, "repositoryId" | "branch">,
): PullRuns[] {
  // A new run pushes the others along, so that one may be on two pages.
  const runs = decided(uniqueBy(listed, ({ id }) => id));
  const isOnDefault = ({ event, branch, repositoryId }: Run) =>
    event === "push" && branch === main.branch && repositoryId === main.repositoryId;
  const [onDefault, onPulls] = [runs.filter(isOnDefault), runs.filter((run) => !isOnDefault(run))];
  return [...runsByPull(pulls, onPulls)].map(([pull, own]) => ({
    pull,
    runs: own,
    failures: failuresOn(pull, own, onDefault),
  }));
}

/** A branch's name may be used again, so the time of a run decides too. */
function runsByPull(pulls: readonly PullHead[], runs: readonly Run[]): Map<PullHead, Run[]> {
  const byBranch = groupBy(
    pulls.toSorted((a, b) => a.number - b.number),
    ({ branch, repositoryId }) => `${repositoryId ?? ""} ${branch}`,
  );
  const pullOf = (run: Run) =>
    byBranch
      .get(`${run.repositoryId ?? ""} ${run.branch}`)
      ?.find(
        ({ openedAt, closedAt }) =>
          timeOf(run) >= Date.parse(openedAt) - LEAD_MS && (!closedAt || timeOf(run) <= Date.parse(closedAt)),
      );
  const byPull = groupBy(runs, pullOf);
  return new Map(pulls.flatMap((pull) => (byPull.has(pull) ? [[pull, byPull.get(pull) ?? []]] : [])));
}

/** The runs that ended red or green, oldest first. */
const decided = (runs: readonly Run[]): Run[] =>
  runs.filter((run) => hasFailed(run) || hasPassed(run)).sort((a, b) => timeOf(a) - timeOf(b) || a.id - b.id);

/** A commit that passed on another run was not at fault. A rerun that passed is no failure in the first place. */
function failuresOn(pull: PullHead, runs: readonly Run[], defaultRuns: readonly Run[]): Failure[] {
  return [...groupBy(runs, ({ workflow }) => workflow)].flatMap(([workflow, own]) => {
    const green = new Set(own.filter(hasPassed).map(({ sha }) => sha));
    const red = uniqueBy(own.filter(hasFailed), ({ sha }) => sha).filter(({ sha }) => !green.has(sha));
    return red.flatMap((run) => {
      const earlier = new Set(own.slice(0, own.indexOf(run) + 1).map(({ sha }) => sha));
      const later = own.filter((each) => !earlier.has(each.sha) && (hasPassed(each) || red.includes(each)));
      const end = later.find(hasPassed) ?? later.at(-1);
      const ofWorkflow = defaultRuns.filter((each) => each.workflow === workflow);
      return end ? [{ pull, run, later, onDefault: redAround(ofWorkflow, timeOf(run), timeOf(end)) }] : [];
    });
  });
}

/** How the default branch stood when a failure began, and its runs until a day after that ended. */
function redAround(runs: readonly Run[], from: number, to: number): Run[] {
  const standing = runs.findLast((run) => timeOf(run) <= from);
  const isNear = (run: Run) => timeOf(run) >= from - DAY_MS && timeOf(run) <= to + DAY_MS;
  return runs.filter((run) => hasFailed(run) && (run === standing || isNear(run)));
}

/** The runs whose steps tell what a failure teaches. */
export const runsToRead = (failures: readonly Failure[]): Run[] =>
  unique(failures.flatMap(({ run, later, onDefault }) => [run, ...(later.some(hasPassed) ? [] : later), ...onDefault]));

/** It is still open and red, so what it will teach is not known yet. */
export const isUnsettled = (pull: PullHead, runs: readonly Run[]): boolean =>
  !pull.closedAt &&
  [...groupBy(runs, ({ workflow }) => workflow).values()].some((own) => own.slice(-1).some(hasFailed));

function shows(check: Check, jobs: readonly FailedJob[] = [], outcome: "failed" | "passed"): boolean {
  const isJob = ({ name }: FailedJob) =>
    !check.isAmbiguous || [name, name.replace(/ \(.*\)$/, "")].some((shown) => isShownAs(check.job, shown));
  return jobs.some((job) => isJob(job) && job[outcome].some((name) => isShownAs(check.step, name)));
}

/** The checks that failed in it, passed on a later commit, and were not failing on the default branch. */
export function mendedChecks({ run, later, onDefault }: Failure, checks: readonly Check[], jobs: JobsByRun): Check[] {
  return checks.filter((check) => {
    const failedIn = (each: Run) => shows(check, jobs.get(each), "failed");
    const passedIn = (each: Run) => hasPassed(each) || (shows(check, jobs.get(each), "passed") && !failedIn(each));
    // Of an expired run on the default branch, nobody can say that it failed elsewhere.
    const mayBeInherited = onDefault.some((each) => failedIn(each) || !jobs.get(each)?.length);
    return check.workflow === run.workflow && failedIn(run) && later.some(passedIn) && !mayBeInherited;
  });
}
