import type { GitHub } from "./client.js";
import { ifFound } from "./errors.js";
import { type Nodes, query } from "./graphql.js";
import type { Run } from "./runs.js";

/** A job that failed, with the names of its steps that did and of those that passed. */
export interface FailedJob {
  name: string;
  failed: string[];
  passed: string[];
}

interface Step {
  name: string;
  conclusion: string | null;
}

function jobOf(name: string, steps: readonly (Step | null)[]): FailedJob {
  const named = (conclusion: string) =>
    steps.flatMap((step) => (step?.conclusion?.toLowerCase() === conclusion ? step.name : []));
  return { name, failed: named("failure"), passed: named("success") };
}

const FAILED_JOBS_QUERY = `
query FailedJobs($ids: [ID!]!) {
  nodes(ids: $ids) {
    ... on CheckSuite {
      checkRuns(first: 10, filterBy: { checkType: LATEST, conclusions: [FAILURE] }) {
        nodes { name steps(first: 100) { nodes { name conclusion } } }
      }
    }
  }
}`;

interface FailedJobsData {
  nodes: ({ checkRuns?: Nodes<{ name: string; steps: Nodes<Step> | null }> | null } | null)[];
}

const BATCH = 50;
const LEAST_BATCH = 10;

/**
 * The failed jobs of as many runs as some requests allow, the first runs first. GraphQL tells of fifty runs at once;
 * where it will not, REST tells of one. A run that has expired has an entry with no jobs.
 */
export async function failedJobsOf(
  github: GitHub,
  runs: readonly Run[],
  requests: number,
): Promise<Map<Run, FailedJob[]>> {
  const jobs = new Map<Run, FailedJob[]>();
  let left = requests;
  const withSuite = runs.filter(({ suiteId }) => suiteId);
  for (let [from, size] = [0, BATCH]; from < withSuite.length && size >= LEAST_BATCH && left > 0; left--) {
    const answered = await byGraphQL(github, withSuite.slice(from, from + size));
    if (answered === "failed") {
      size = Math.floor(size / 2);
      await github.settle();
      continue;
    }
    for (const [run, own] of answered) jobs.set(run, own);
    from = answered.length ? from + size : withSuite.length;
  }
  for (const run of runs.filter((each) => !jobs.has(each)).slice(0, left)) jobs.set(run, await byRest(github, run));
  return jobs;
}

async function byGraphQL(github: GitHub, runs: readonly Run[]): Promise<[Run, FailedJob[]][] | "failed"> {
  const { data, fault } = await query<FailedJobsData>(github, FAILED_JOBS_QUERY, {
    ids: runs.map(({ suiteId }) => suiteId),
  });
  if (fault?.kind === "failed") return "failed";
  return runs.flatMap((run, at) => {
    const found = data?.nodes[at]?.checkRuns?.nodes ?? [];
    const jobs = found.flatMap((job) => (job?.steps?.nodes?.length ? jobOf(job.name, job.steps.nodes) : []));
    return jobs.length ? [[run, jobs]] : [];
  });
}

async function byRest({ api, repo }: GitHub, { id: run_id }: Run): Promise<FailedJob[]> {
  const found = await ifFound(api.rest.actions.listJobsForWorkflowRun({ ...repo, run_id, per_page: 100 }));
  return (found?.jobs ?? [])
    .filter(({ conclusion, steps }) => conclusion === "failure" && steps?.length)
    .map(({ name, steps = [] }) => jobOf(name, steps));
}
