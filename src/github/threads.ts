import type { GitHub } from "./client.js";
import { createOnce } from "./create.js";
import { graphFaultOf, httpStatusOf, ifFound, isRefusal } from "./errors.js";
import { type Actor, actorOf, writeAccess } from "./people.js";

/** An issue or a pull request. */
export interface Thread {
  number: number;
  /** Its name in GraphQL. */
  nodeId: string;
  isPull: boolean;
  draft: boolean;
  open: boolean;
  locked: boolean;
  mergedAt?: string;
  closedAt?: string;
  author: Actor;
  title: string;
  body: string;
  url: string;
  labels: string[];
  /** The list of PRs does not count comments. */
  commentCount: number | undefined;
  createdAt: string;
  updatedAt: string;
}

export interface Comment {
  id: number;
  author: Actor;
  body: string;
  createdAt: string;
  edited: boolean;
}

interface RawThread {
  number: number;
  node_id: string;
  title: string;
  draft?: boolean;
  state: string;
  locked?: boolean;
  user: { login: string; type?: string } | null;
  body?: string | null;
  html_url: string;
  labels: (string | { name?: string })[];
  comments?: number;
  created_at: string;
  updated_at: string;
  closed_at: string | null;
  merged_at?: string | null;
  pull_request?: { merged_at?: string | null };
  head?: unknown;
}

export function threadOf(raw: RawThread): Thread {
  return {
    number: raw.number,
    nodeId: raw.node_id,
    isPull: raw.pull_request !== undefined || raw.head !== undefined,
    draft: raw.draft ?? false,
    open: raw.state === "open",
    locked: raw.locked ?? false,
    mergedAt: raw.merged_at ?? raw.pull_request?.merged_at ?? undefined,
    closedAt: raw.closed_at ?? undefined,
    author: actorOf(raw.user),
    title: raw.title,
    body: raw.body ?? "",
    url: raw.html_url,
    labels: raw.labels.map((label) => (typeof label === "string" ? label : (label.name ?? ""))),
    commentCount: raw.comments,
    createdAt: raw.created_at,
    updatedAt: raw.updated_at,
  };
}

/** Issues and PRs updated since a time, the newest first, until a page ends in one that is `tooOld`. */
export async function listThreads(
  { api, repo }: GitHub,
  filter: { creator?: string; since?: string; labels?: string },
  tooOld: (thread: Thread) => boolean,
): Promise<Thread[]> {
  const threads: Thread[] = [];
  const query = { ...repo, ...filter, state: "all", sort: "created", direction: "desc", per_page: 100 } as const;
  try {
    for await (const { data } of api.paginate.iterator(api.rest.issues.listForRepo, query)) {
      threads.push(...data.map(threadOf));
      const last = threads.at(-1);
      if (last && tooOld(last)) break;
    }
  } catch (error) {
    // Issues are turned off, or the account is gone. Pending proposals are then fetched one by one.
    if (![404, 410, 422].includes(httpStatusOf(error) ?? 0)) throw error;
  }
  return threads;
}

/** Undefined if it was deleted, or moved to another repository. */
export async function getThread({ api, repo }: GitHub, number: number, isPull: boolean): Promise<Thread | undefined> {
  const raw = isPull
    ? await ifFound(api.rest.pulls.get({ ...repo, pull_number: number }))
    : await ifFound(api.rest.issues.get({ ...repo, issue_number: number }));
  return raw?.number === number ? threadOf(raw) : undefined;
}

export async function whoClosed({ api, repo }: GitHub, { number, mergedAt }: Thread): Promise<Actor> {
  if (mergedAt) return actorOf((await api.rest.pulls.get({ ...repo, pull_number: number })).data.merged_by);
  return actorOf((await ifFound(api.rest.issues.get({ ...repo, issue_number: number })))?.closed_by);
}

function commentOf(raw: Pick<RawThread, "user" | "body" | "created_at" | "updated_at"> & { id: number }): Comment {
  const edited = Date.parse(raw.updated_at) - Date.parse(raw.created_at) > 1000;
  return { id: raw.id, author: actorOf(raw.user), body: raw.body ?? "", createdAt: raw.created_at, edited };
}

/**
 * Every comment on each thread, oldest first. One request brings them all in a quiet repository, and in a
 * busy one if each has a single comment from about the same time, as after a round of reminders.
 */
export async function listComments(github: GitHub, threads: readonly Thread[]): Promise<Map<number, Comment[]>> {
  const { api, repo } = github;
  const found = new Map(threads.map(({ number }): [number, Comment[]] => [number, []]));
  const spoken = threads.filter(({ commentCount }) => commentCount !== 0);
  const firstComment = ({ commentCount, createdAt, updatedAt }: Thread) =>
    commentCount === 1 ? Date.parse(updatedAt) - 60_000 : Date.parse(createdAt);
  const since = spoken.length ? new Date(Math.min(...spoken.map(firstComment))).toISOString() : undefined;
  const query = { ...repo, since, sort: "created", direction: "asc", per_page: 100 } as const;
  const everywhere = spoken.length > 2 ? ((await ifFound(api.rest.issues.listCommentsForRepo(query))) ?? []) : [];
  for (const { number, commentCount, updatedAt } of spoken) {
    const own = everywhere.filter(({ issue_url }) => issue_url.endsWith(`/${number}`));
    // A comment newer than the count must not stand in for an older one that is missing.
    const counted = own.filter(({ created_at }) => Date.parse(created_at) <= Date.parse(updatedAt));
    const complete = counted.length === commentCount;
    const all = complete
      ? own
      : await api.paginate(api.rest.issues.listComments, { ...repo, issue_number: number, per_page: 100 });
    found.set(
      number,
      all.map(commentOf).sort((a, b) => a.id - b.id),
    );
  }
  return found;
}

const LAST_EDIT = `query($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    issueOrPullRequest(number: $number) {
      ... on Issue { lastEditedAt editor { login __typename } }
      ... on PullRequest { lastEditedAt editor { login __typename } }
    }
  }
}`;

interface LastEdit {
  repository?: {
    issueOrPullRequest?: { lastEditedAt: string | null; editor: { login: string; __typename: string } | null };
  };
}

/** Who last edited the body, and when. Only GraphQL knows; undefined where that is not served. */
export async function lastEdit({ api, repo }: GitHub, number: number): Promise<{ at: string; by: Actor } | undefined> {
  try {
    const { lastEditedAt, editor } =
      (await api.graphql<LastEdit>(LAST_EDIT, { ...repo, number })).repository?.issueOrPullRequest ?? {};
    return lastEditedAt
      ? { at: lastEditedAt, by: actorOf(editor && { login: editor.login, type: editor.__typename }) }
      : undefined;
  } catch (error) {
    if ([404, 501].includes(httpStatusOf(error) ?? 0) || (graphFaultOf(error) && isRefusal(error))) return undefined;
    throw error;
  }
}

export async function createIssue(
  github: GitHub,
  issue: { title: string; body: string; labels: string[] },
): Promise<Thread> {
  const { api, repo } = github;
  const find = async (since: string) => {
    const { data } = await api.rest.issues.listForRepo({ ...repo, since, per_page: 100 });
    return findOwn(github, data, issue.body);
  };
  return threadOf(await createOnce<RawThread>(github, () => api.rest.issues.create({ ...repo, ...issue }), find));
}

export async function postComment(github: GitHub, number: number, body: string): Promise<void> {
  const { api, repo } = github;
  const at = { ...repo, issue_number: number };
  const find = async (since: string) =>
    findOwn(github, await api.paginate(api.rest.issues.listComments, { ...at, since, per_page: 100 }), body);
  await createOnce(github, () => api.rest.issues.createComment({ ...at, body }), find);
}

/** Anyone can copy a body, so only those of writers and installed apps count. */
async function findOwn<T extends Pick<RawThread, "body" | "user">>(github: GitHub, items: T[], body: string) {
  const hasWriteAccess = writeAccess(github);
  for (const item of items.filter((each) => each.body?.trim() === body.trim())) {
    const author = actorOf(item.user);
    if (author.isBot || (await hasWriteAccess(author))) return item;
  }
  return undefined;
}

export async function deleteComment({ api, repo }: GitHub, id: number): Promise<void> {
  await ifFound(api.rest.issues.deleteComment({ ...repo, comment_id: id }));
}

export async function setLabels({ api, repo }: GitHub, number: number, labels: string[]): Promise<void> {
  await api.rest.issues.setLabels({ ...repo, issue_number: number, labels });
}

export async function editThread(
  { api, repo }: GitHub,
  { number, isPull }: Thread,
  change: { title?: string; body: string; state?: "open" },
): Promise<void> {
  if (isPull) await api.rest.pulls.update({ ...repo, pull_number: number, ...change });
  else await api.rest.issues.update({ ...repo, issue_number: number, ...change });
}

export async function closeThread(
  { api, repo }: GitHub,
  { number, isPull }: Thread,
  completed: boolean,
): Promise<void> {
  const state_reason = completed ? "completed" : "not_planned";
  if (isPull) await api.rest.pulls.update({ ...repo, pull_number: number, state: "closed" });
  else await api.rest.issues.update({ ...repo, issue_number: number, state: "closed", state_reason });
}
