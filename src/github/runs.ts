import type { GitHub } from "./client.js";

export interface Run {
  id: number;
  /** The path of its workflow file. */
  workflow: string;
  event: string;
  branch: string;
  /** Undefined once a fork is deleted. */
  repositoryId?: number;
  sha: string;
  /** Of its last attempt; null while it runs. */
  conclusion: string | null;
  at: string;
  url: string;
  suiteId?: string;
}

export interface PullHead {
  number: number;
  author: string;
  branch: string;
  repositoryId?: number;
  openedAt: string;
  closedAt?: string;
}

/** The newest items of a list. */
export interface Newest<T> {
  items: T[];
  /** False if older ones were left. */
  isAll: boolean;
  requests: number;
}

const PAGE = 100;

async function newestOf<T>(pages: number, fetchPage: (page: number) => Promise<T[]>): Promise<Newest<T>> {
  const items: T[] = [];
  for (let page = 1; page <= pages; page++) {
    const batch = await fetchPage(page);
    items.push(...batch);
    if (batch.length < PAGE) return { items, isAll: true, requests: page };
  }
  return { items, isAll: false, requests: pages };
}

/** A run names its pull request only while that is open, and never one from a fork. So they are matched by branch. */
export async function listPullHeads({ api, repo }: GitHub, count: number): Promise<PullHead[]> {
  const { items } = await newestOf(Math.ceil(count / PAGE), async (page) => {
    const order = { sort: "created", direction: "desc" } as const;
    return (await api.rest.pulls.list({ ...repo, ...order, state: "all", per_page: PAGE, page })).data;
  });
  return items.slice(0, count).map(({ number, user, head, created_at, closed_at }) => ({
    number,
    author: user?.login ?? "ghost",
    branch: head.ref,
    repositoryId: (head.repo as typeof head.repo | null)?.id,
    openedAt: created_at,
    closedAt: closed_at ?? undefined,
  }));
}

/** The runs that an event started on or after a day. GitHub gives at most ten pages of a filtered list. */
export function listRuns({ api, repo }: GitHub, event: string, day: string, pages: number): Promise<Newest<Run>> {
  return newestOf(pages, async (page) => {
    const filter = { event, created: `>=${day}`, exclude_pull_requests: true };
    const { data } = await api.rest.actions.listWorkflowRunsForRepo({ ...repo, ...filter, per_page: PAGE, page });
    return data.workflow_runs.map((run) => ({
      id: run.id,
      workflow: run.path.replace(/@.*/, ""),
      event: run.event,
      branch: run.head_branch ?? "",
      repositoryId: (run.head_repository as typeof run.head_repository | null)?.id,
      sha: run.head_sha,
      conclusion: run.conclusion,
      at: run.created_at,
      url: run.html_url,
      suiteId: run.check_suite_node_id,
    }));
  });
}
