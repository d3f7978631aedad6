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
query FailedJobs($ids: [ID!]!, $jobs: Int!) {
  nodes(ids: $ids) {
    ... on CheckSuite {
      checkRuns(first: $jobs, filterBy: { checkType: LATEST, conclusions: [FAILURE] }) {
        totalCount
        nodes { name steps(first: 100) { nodes { name conclusion } } }
      }
    }
  }
}`;

interface FailedJobsData {
  nodes: ({
    checkRuns?: (Nodes<{ name: string; steps: Nodes<Step> | null }> & { totalCount: number }) | null;
  } | null)[];
}

const BATCH = 50;
const LEAST_BATCH = 10;
/** So many failed jobs of a run are asked for at first. A run with more, as of a matrix, is asked for again. */
const USUAL_JOBS = 10;
const MOST_JOBS = 100;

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
  /** Gives the runs that have more failed jobs than `most`. */
  const read = async (wanted: readonly Run[], batch: number, most: number) => {
    const crowded: Run[] = [];
    for (let [from, size] = [0, batch]; from < wanted.length && size >= LEAST_BATCH && left > 0; left--) {
      const answered = await byGraphQL(github, wanted.slice(from, from + size), most);
      if (answered === "failed") {
        size = Math.floor(size / 2);
        await github.settle();
        continue;
      }
      for (const { run, own, count } of answered) {
        if (count > most && most < MOST_JOBS) crowded.push(run);
        else jobs.set(run, own);
      }
      from = answered.length ? from + size : wanted.length;
    }
    return crowded;
  };
  const withSuite = runs.filter(({ suiteId }) => suiteId);
  await read(await read(withSuite, BATCH, USUAL_JOBS), LEAST_BATCH, MOST_JOBS);
  for (const run of runs.filter((each) => !jobs.has(each)).slice(0, left)) jobs.set(run, await byRest(github, run));
  return jobs;
}

async function byGraphQL(github: GitHub, runs: readonly Run[], most: number) {
  const ids = runs.map(({ suiteId }) => suiteId);
  const { data, fault } = await query<FailedJobsData>(github, FAILED_JOBS_QUERY, { ids, jobs: most });
  if (fault?.kind === "failed") return "failed";
  return runs.flatMap((run, at) => {
    const { nodes, totalCount: count = 0 } = data?.nodes[at]?.checkRuns ?? {};
    const own = (nodes ?? []).flatMap((job) => (job?.steps?.nodes?.length ? jobOf(job.name, job.steps.nodes) : []));
    return own.length ? { run, own, count } : [];
  });
}

async function byRest({ api, repo }: GitHub, { id: run_id }: Run): Promise<FailedJob[]> {
  const found = await ifFound(api.rest.actions.listJobsForWorkflowRun({ ...repo, run_id, per_page: 100 }));
  return (found?.jobs ?? [])
    .filter(({ conclusion, steps }) => conclusion === "failure" && steps?.length)
    .map(({ name, steps = [] }) => jobOf(name, steps));
}
