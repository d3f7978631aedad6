import type { GitHub } from "./client.js";
import { query, type QueryFault } from "./graphql.js";
import {
  type PullsData,
  pullsQuery,
  type RawPull,
  type RawThread,
  type ThreadsData,
  threadsQuery,
} from "./review-queries.js";

export interface ReviewedPull extends Omit<RawPull, "reviewThreads"> {
  threads: RawThread[];
  /** False if some of its threads were not read. */
  isWhole: boolean;
}

export interface FetchedReviews {
  /** Newest first. */
  pulls: ReviewedPull[];
  /** How many the repository has. */
  total: number;
  /** The last thing that left a gap. */
  fault?: QueryFault;
}

const PAGE = 25;
const SMALLEST_PAGE = 5;
/** Requests beyond the pages, as a share of those: for long reviews, and for a page that has to be asked again. */
const SPARE = 0.5;
const LEAST_SPARE = 4;

/** The newest pull requests with their review threads. `isWanted` says whose further threads are worth a request. */
export async function fetchReviews(
  github: GitHub,
  newest: number,
  isWanted: (pull: RawPull) => boolean,
): Promise<FetchedReviews> {
  const pages = Math.ceil(newest / PAGE);
  const reading = {
    github,
    requestsLeft: pages + Math.max(LEAST_SPARE, Math.floor(SPARE * pages)),
    withNewFields: true,
  };
  const { raw, total, fault } = await listPulls(reading, newest);
  const pulls: ReviewedPull[] = [];
  for (const pull of raw) pulls.push(await withThreads(reading, pull, isWanted(pull) && fault?.kind !== "spent"));
  return { pulls, total, fault };
}

interface Reading {
  github: GitHub;
  requestsLeft: number;
  withNewFields: boolean;
}

async function listPulls(
  reading: Reading,
  newest: number,
): Promise<Omit<FetchedReviews, "pulls"> & { raw: RawPull[] }> {
  const { github } = reading;
  const raw: RawPull[] = [];
  let [seen, total, size] = [0, 0, PAGE];
  let after: string | null = null;
  let lastFault: QueryFault | undefined;
  while (seen < newest && reading.requestsLeft > 0) {
    reading.requestsLeft--;
    const variables: object = { ...github.repo, count: Math.min(size, newest - seen), after };
    const { data, fault } = await query<PullsData>(github, pullsQuery(reading.withNewFields), variables);
    const page = data?.repository?.pullRequests;
    if (page) {
      const nodes = page.nodes ?? [];
      raw.push(...nodes.filter((node) => node !== null));
      [seen, total, after] = [seen + nodes.length, page.totalCount, page.pageInfo.endCursor];
      lastFault = fault ?? lastFault;
      if (!page.pageInfo.hasNextPage) break;
    } else if (fault?.kind === "schema" && reading.withNewFields) reading.withNewFields = false;
    // GitHub gives a query ten seconds, which a page of long reviews can exceed.
    else if (fault?.kind === "failed" && size > SMALLEST_PAGE) size = Math.ceil(size / 2);
    else return { raw, total, fault: fault ?? { kind: "refused", reason: "no pull requests in the answer" } };
  }
  return { raw, total, fault: lastFault };
}

async function withThreads(
  reading: Reading,
  { reviewThreads, ...pull }: RawPull,
  inFull: boolean,
): Promise<ReviewedPull> {
  const { github } = reading;
  let page = reviewThreads;
  const nodes = [...(page?.nodes ?? [])];
  while (inFull && page?.pageInfo.hasNextPage && reading.requestsLeft > 0) {
    reading.requestsLeft--;
    const variables: object = { ...github.repo, number: pull.number, after: page.pageInfo.endCursor };
    const { data } = await query<ThreadsData>(github, threadsQuery(reading.withNewFields), variables);
    page = data?.repository?.pullRequest?.reviewThreads ?? null;
    nodes.push(...(page?.nodes ?? []));
  }
  const threads = nodes.filter((node) => node !== null);
  return { ...pull, threads, isWhole: page?.pageInfo.hasNextPage === false && threads.length === nodes.length };
}
