import type { Pull, RunSpec } from "./activity.js";
import { ok, refusal, type Reply, REPOSITORY } from "./api.js";
import { TIMED_OUT } from "./reviews.js";

export const CI_WORKFLOW = ".github/workflows/ci.yml";

interface Run extends RunSpec {
  id: number;
  event: string;
  branch: string;
  at: number;
}

/** Workflow runs, with the one failed step of each. */
export class Runs {
  /** What the token's permissions allow. */
  mayRead = { actions: true, checks: true };
  /** A filtered list comes from a search index, which has the runs up to this time. */
  indexedUpTo = Infinity;
  /** A query for more check suites runs out of time. */
  mostSuites = Infinity;
  /** emulate gives its first repository this id. */
  readonly repositoryId = 1;
  private readonly onMain: Run[] = [];

  constructor(private readonly pulls: Pull[]) {}

  pushToMain(spec: RunSpec, at: number, event = "push"): void {
    this.onMain.push({ ...spec, id: this.onMain.length + 1, event, branch: "main", at });
  }

  private all(): Run[] {
    const onPulls = this.pulls.flatMap(({ number, branch, at, runs = [] }) =>
      runs.map((spec, place) => ({
        ...spec,
        id: number * 100 + place,
        event: "pull_request",
        branch,
        at: at + 1000 * place,
      })),
    );
    return [...this.onMain, ...onPulls].sort((a, b) => b.at - a.at);
  }

  list({ event, created }: Record<string, string>) {
    const isFound = (run: Run) =>
      run.event === event && run.at >= Date.parse(created.replace(">=", "")) && run.at <= this.indexedUpTo;
    return (event ? this.all().filter(isFound) : this.all()).map((run) => ({
      id: run.id,
      path: run.workflow ?? CI_WORKFLOW,
      event: run.event,
      head_branch: run.branch,
      head_sha: run.sha ?? `commit-${run.id}`,
      head_repository: { id: this.repositoryId },
      conclusion: run.conclusion ?? (run.failed ? "failure" : "success"),
      created_at: new Date(run.at).toISOString(),
      html_url: `https://github.com/${REPOSITORY}/actions/runs/${run.id}`,
      check_suite_node_id: `CS_${run.id}`,
    }));
  }

  jobs(id: number): Reply {
    const run = this.all().find((each) => each.id === id);
    if (!run || run.isExpired) return refusal(404, "Not Found");
    return ok({ total_count: jobsOf(run).length, jobs: jobsOf(run) });
  }

  query({ query, variables }): Reply | undefined {
    if (!query.includes("CheckSuite")) return undefined;
    if (!this.mayRead.checks) {
      const error = { type: "FORBIDDEN", message: "Resource not accessible by integration" };
      return ok({ data: { nodes: variables.ids.map(() => null) }, errors: [error] });
    }
    if (variables.ids.length > this.mostSuites) return TIMED_OUT;
    const runs = new Map(this.all().map((run) => [`CS_${run.id}`, run]));
    const nodes = variables.ids.map((id: string) => {
      const run = runs.get(id)!;
      const jobs = jobsOf(run).map(({ name, steps }) => ({
        name,
        steps: {
          nodes: run.isExpired ? [] : steps.map((step) => ({ ...step, conclusion: step.conclusion.toUpperCase() })),
        },
      }));
      return { __typename: "CheckSuite", checkRuns: { totalCount: jobs.length, nodes: jobs.slice(0, variables.jobs) } };
    });
    return ok({ data: { nodes } });
  }
}

const stepsOf = (failed: string) => [
  { name: "Set up job", conclusion: "success" },
  { name: failed, conclusion: "failure" },
];

const jobsOf = ({ job = "test", failed = "", matrix = 0 }: Run) => [
  ...Array.from({ length: matrix }, (_, at) => ({
    name: `e2e (${at})`,
    conclusion: "failure",
    steps: stepsOf("Browse"),
  })),
  { name: job, conclusion: "failure", steps: stepsOf(failed) },
];
