import type { FileTree } from "../../domain/files.js";
import type { Logger } from "../../domain/logger.js";
import { DAY_MS } from "../../domain/time.js";
import { checkedOut } from "../../git/worktree.js";
import { readTip } from "../../github/branches.js";
import type { GitHub } from "../../github/client.js";
import { failedJobsOf } from "../../github/failed-jobs.js";
import { faultOfRequest } from "../../github/graphql.js";
import { listPullHeads, listRuns } from "../../github/runs.js";
import type { Settings } from "../../settings/schema.js";
import { plainText } from "../../text/encoding.js";
import { plural } from "../../text/format.js";
import { pullFilter } from "../pull-filter.js";
import { isPassing, NOTHING_READ, type Reading, type Repository } from "../reading.js";
import { LEAD_MS, runsOfPulls, runsToRead } from "./failures.js";
import { type CiLessons, lessonsIn } from "./lessons.js";
import { type Check, checksIn } from "./workflow.js";

/** Requests for the lists of runs and for their steps together, and the most pages of each list. */
const REQUESTS = 28;
const PAGES = { pull_request: 10, push: 4 };
/** How long before a pull request the last push to the default branch is looked for. */
const QUIET_MS = 30 * DAY_MS;

/** The checkout only saves requests: commands come from the default branch. */
export async function readFailedRuns({ github, worktree, settings, logger }: Repository): Promise<Reading> {
  if (!github) return NOTHING_READ;
  try {
    return await readRuns(github, checkedOut(worktree), settings, logger);
  } catch (error) {
    const fault = faultOfRequest(error);
    const fix =
      fault.kind === "refused"
        ? 'Add "actions: read" under "permissions:" in the workflow, or take "ci" out of learn-from.'
        : "The next retro asks again.";
    logger.warn(`Failed runs could not be read (${fault.reason}). ${fix}`);
    return { ...nothing("no runs could be read."), isCutShort: isPassing(fault) };
  }
}

const nothing = (why: string): Reading => ({ ...NOTHING_READ, coverage: [`CI: ${why}`] });

async function readRuns(github: GitHub, checkout: FileTree, settings: Settings, logger: Logger): Promise<Reading> {
  const { id, default_branch: defaultBranch } = (await github.api.rest.repos.get(github.repo)).data;
  const checks = await checksOn((await readTip(github, defaultBranch, checkout))?.files);
  if (!checks.length) return nothing(`no workflow on ${defaultBranch} has a step with a short command of its own.`);
  const takes = pullFilter(settings.pullRequests);
  const heads = await listPullHeads(github, settings.pullRequests.newest);
  const wanted = heads.filter(({ author, branch }) => takes(author, branch));
  const oldest = wanted.at(-1);
  if (!oldest) return nothing("there are no pull requests to learn from.");

  const dayBefore = (ms: number) => new Date(Date.parse(oldest.openedAt) - ms).toISOString().slice(0, 10);
  const listed = await listRuns(github, [
    { event: "pull_request", day: dayBefore(LEAD_MS), pages: PAGES.pull_request },
    { event: "push", day: dayBefore(QUIET_MS), pages: PAGES.push },
  ]);
  const covered = wanted.filter(({ openedAt }) => Date.parse(openedAt) > listed.horizon);
  const runs = listed.runs.filter((run) => checks.some(({ workflow }) => workflow === run.workflow));
  const all = runsOfPulls(covered, runs, { repositoryId: id, branch: defaultBranch });
  const jobs = await failedJobsOf(
    github,
    runsToRead(all.flatMap(({ failures }) => failures)),
    REQUESTS - listed.requests,
  );
  const lessons = lessonsIn(all, checks, jobs);
  const { reflections, pulls } = lessons;
  const unlisted = wanted.length - covered.length;
  const isCutShort = listed.isSearchStale && unlisted > 0;
  if (isCutShort)
    logger.warn(
      "Failed runs were read only in part (GitHub's search of runs is out of date). The next retro asks again.",
    );
  return { ...NOTHING_READ, reflections, pulls, coverage: [coverageText(lessons, unlisted)], isCutShort };
}

async function checksOn(tree: FileTree | undefined): Promise<Check[]> {
  const checks: Check[] = [];
  for (const path of tree?.paths ?? []) {
    const content = /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path) && (await tree?.read(path));
    if (content) checks.push(...checksIn(path, plainText(content)));
  }
  return checks;
}

function coverageText({ reflections, pulls, unread, expired }: CiLessons, unlisted: number): string {
  const left = [
    unread > 0 && `${plural(unread, "older failed run")} (with "checks: read", a request reads fifty)`,
    expired > 0 && plural(expired, "expired run"),
    unlisted > 0 && `the runs of ${plural(unlisted, "older pull request")}`,
  ].filter(Boolean);
  const read = `CI: ${plural(reflections.length, "mended failure")} on ${plural(pulls.length, "pull request")}.`;
  return left.length ? `${read} Left unread: ${left.join("; ")}.` : read;
}
