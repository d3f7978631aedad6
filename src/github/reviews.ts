import type { GitHub } from "./client.js";
import type { Connection } from "./graphql.js";
import { type List, Pager, type Stop } from "./pages.js";
import { moreReviews, moreThreads, PULLS, type RawPull, type RawReview, type RawThread } from "./review-queries.js";

export interface ReviewedPull extends Omit<RawPull, "reviewThreads" | "reviews"> {
  threads: RawThread[];
  reviews: RawReview[];
  /** False if some of its threads or reviews were not read. */
  isWhole: boolean;
}

export interface FetchedReviews {
  /** Newest first. */
  pulls: ReviewedPull[];
  /** How many the repository has. Undefined if not even that was read. */
  total?: number;
  stop?: Stop;
}

/** Requests for the rest of long reviews, for each page of pull requests. */
const FURTHER_PER_PAGE = 3;
const LEAST_FURTHER = 12;

const nodesOf = <T>(pages: readonly Connection<T>[]) => pages.flatMap(({ nodes }) => nodes ?? []);

/** The newest pull requests with their reviews and threads. `isWanted` says whose further ones are worth a request. */
export async function fetchReviews(
  github: GitHub,
  newest: number,
  isWanted: (pull: RawPull) => boolean,
): Promise<FetchedReviews> {
  const pager = new Pager(github);
  const pages = await pager.read(PULLS, { mostNodes: newest });
  let requestsLeft = Math.max(LEAST_FURTHER, FURTHER_PER_PAGE * Math.ceil(newest / PULLS.pageSize));

  async function completed<Data, T>(pull: RawPull, first: Connection<T> | null, rest: List<Data, Connection<T>>) {
    const all = first ? [first] : [];
    if (first?.pageInfo.hasNextPage && isWanted(pull))
      all.push(...(await pager.read(rest, { after: first.pageInfo.endCursor, mayAsk: () => requestsLeft-- > 0 })));
    const nodes = nodesOf(all);
    const isWhole = all.at(-1)?.pageInfo.hasNextPage === false && !nodes.includes(null);
    return { nodes: nodes.filter((node) => node !== null), isWhole };
  }

  const pulls: ReviewedPull[] = [];
  for (const raw of nodesOf(pages).filter((node) => node !== null)) {
    const { reviewThreads, ...pull } = raw;
    const threads = await completed(raw, reviewThreads, moreThreads(pull.number));
    const reviews = await completed(raw, pull.reviews, moreReviews(pull.number));
    pulls.push({
      ...pull,
      threads: threads.nodes,
      reviews: reviews.nodes,
      isWhole: threads.isWhole && reviews.isWhole,
    });
  }
  return { pulls, total: pages.at(-1)?.totalCount, stop: pager.stop };
}
