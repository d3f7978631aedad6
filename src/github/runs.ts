import { sum } from "../domain/collections.js";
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
interface Newest<T> {
  items: T[];
  /** False if older ones were left. */
  isAll: boolean;
  requests: number;
}

const PAGE = 100;

async function newestOf<T>(
  pages: number,
  fetchPage: (page: number) => Promise<T[]>,
  isTooOld: (item: T) => boolean = () => false,
): Promise<Newest<T>> {
  const items: T[] = [];
  for (let page = 1; page <= pages; page++) {
    const batch = await fetchPage(page);
    items.push(...batch);
    if (batch.length < PAGE || batch.slice(-1).some(isTooOld)) return { items, isAll: true, requests: page };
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
export interface RunSearch {
  event: string;
  day: string;
  pages: number;
}

export interface ListedRuns {
  /** One may be there twice. */
  runs: Run[];
  /** The time before which runs may be missing. */
  horizon: number;
  /** Without those that a stale search wasted. */
  requests: number;
  /** GitHub's search lacked runs, so they are from the plain list, which reaches less far back. */
  isSearchStale: boolean;
}

const isFoundBy = ({ event, day }: RunSearch, run: Run) => run.event === event && run.at >= day;

const horizonOf = ({ items, isAll }: Newest<Run>) => (isAll ? 0 : Date.parse(items.at(-1)?.at ?? ""));

/** A filtered list comes from a search index, which can be days behind or empty. The plain list is always right. */
export async function listRuns(github: GitHub, searches: readonly RunSearch[]): Promise<ListedRuns> {
  const isWanted = (run: Run) => searches.some((search) => isFoundBy(search, run));
  const isTooOld = ({ at }: Run) => searches.every(({ day }) => at < day);
  const listed = (lists: readonly Newest<Run>[], isSearchStale = false): ListedRuns => ({
    runs: lists.flatMap(({ items }) => items).filter(isWanted),
    horizon: Math.max(...lists.map(horizonOf)),
    requests: sum(lists.map(({ requests }) => requests)),
    isSearchStale,
  });
  const plain = (pages: number) => newestOf(pages, (page) => pageOfRuns(github, { page }), isTooOld);
  const latest = await plain(1);
  if (latest.isAll) return listed([latest]);

  const lists: Newest<Run>[] = [];
  for (const { event, day, pages } of searches)
    lists.push(await newestOf(pages, (page) => pageOfRuns(github, { event, created: `>=${day}`, page })));
  const found = new Set(lists.flatMap(({ items }) => items.map(({ id }) => id)));
  const isMissed = (run: Run) => isWanted(run) && !found.has(run.id);
  // A sound index may lack the very newest. An empty one is not believed even where nothing speaks against it.
  if (found.size && !latest.items.slice(PAGE / 2).some(isMissed)) return listed([{ ...latest, isAll: true }, ...lists]);
  const all = await plain(sum(searches.map(({ pages }) => pages)));
  return listed([all], all.items.some(isMissed));
}

async function pageOfRuns(
  { api, repo }: GitHub,
  which: { page: number; event?: string; created?: string },
): Promise<Run[]> {
  const request = { ...repo, ...which, exclude_pull_requests: true, per_page: PAGE };
  const { data } = await api.rest.actions.listWorkflowRunsForRepo(request);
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
}
