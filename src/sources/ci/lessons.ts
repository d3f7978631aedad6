import { unique, uniqueBy } from "../../domain/collections.js";
import { episodeOfPull, type PullRequest } from "../../domain/pull-request.js";
import type { Reflection } from "../../domain/reflection.js";
import { cleanText } from "../../text/clean.js";
import { shortHash } from "../../text/hash.js";
import { type Failure, isUnsettled, type JobsByRun, mendedChecks, type PullRuns, runsToRead } from "./failures.js";
import { adviceFor, type Check } from "./workflow.js";

/** What each of its reflections says of where it is from. */
export const ORIGIN = { source: "ci", role: "ci-runs", format: "ci" };

export interface CiLessons {
  reflections: Reflection[];
  pulls: PullRequest[];
  /** The failed runs whose steps were not read, and those whose steps GitHub no longer has. */
  unread: number;
  expired: number;
}

/** `all` is newest first. Only the pull requests before the first gap count, or those with no failure would weigh more. */
export function lessonsIn(all: readonly PullRuns[], checks: readonly Check[], jobs: JobsByRun): CiLessons {
  const gap = all.findIndex(({ failures }) => runsToRead(failures).some((run) => !jobs.has(run)));
  const read = gap < 0 ? all : all.slice(0, gap);
  const hasExpired = ({ run }: Failure) => jobs.get(run)?.length === 0;
  const failures = all.flatMap((each) => each.failures);
  const reflections = read.flatMap((each) =>
    uniqueBy(
      each.failures.flatMap((failure) =>
        mendedChecks(failure, checks, jobs).map((check) => reflectionOf(failure, check)),
      ),
      ({ id }) => id,
    ),
  );
  const pulls = read
    .filter((each) => !isUnsettled(each.pull, each.runs) && !each.failures.some(hasExpired))
    .map(({ pull, runs }) => ({
      source: ORIGIN.source,
      number: pull.number,
      openedAt: pull.openedAt,
      checks: unique(checks.filter((check) => runs.some(({ workflow }) => workflow === check.workflow)).map(adviceFor)),
    }));
  return {
    reflections,
    pulls,
    unread: failures.length - read.flatMap((each) => each.failures).length,
    expired: failures.filter(hasExpired).length,
  };
}

function reflectionOf({ pull, run }: Failure, check: Check): Reflection {
  const advice = adviceFor(check);
  const id = shortHash(`ci ${pull.number} ${advice}`);
  const problem = cleanText(`The step "${check.step}" failed, and passed after a further commit.`);
  return {
    id,
    fingerprint: id,
    ...ORIGIN,
    episode: episodeOfPull(pull.number),
    pull: pull.number,
    order: 0,
    cycle: 0,
    outcome: null,
    origin: { url: run.url },
    observed: { at: run.at, stamp: run.at },
    paths: check.folder ? [`${check.folder}/`] : [],
    remedy: { run: check.command, folder: check.folder },
    statements: [
      { kind: "improve", text: problem, line: 0, passage: 0 },
      { kind: "lesson", text: advice, line: 0, passage: 0, advice: true },
    ],
  };
}
