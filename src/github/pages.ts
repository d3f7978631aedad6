import type { GitHub } from "./client.js";
import { type Connection, query, type QueryFault } from "./graphql.js";

/** A list that GraphQL gives in pages. Its query takes `$count` and `$after`. */
export interface List<Data, Page> {
  /** `withNewFields` is false for a server that lacks them, or a token that may not see them. */
  query: (withNewFields: boolean) => string;
  variables?: object;
  pageIn: (data: Data) => Page | null | undefined;
  pageSize: number;
}

export interface Extent {
  after?: string | null;
  mostNodes?: number;
  /** Asked before each request. */
  mayAsk?: () => boolean;
}

/** Why a list was left before its end. */
export interface Stop extends QueryFault {
  /** Nothing can be read for now. Otherwise the fault is in this list, and may be there every time. */
  isOutage: boolean;
}

/** GitHub charges extra points for each query that runs out of time. */
const MOST_FAILURES = 15;
/** A page that had to be smaller was held up by one heavy node, so it grows back to this size. */
const SMALL_PAGE = 6;

/** Reads the lists of one run, which share what it learns of the server. */
export class Pager {
  /** The last thing that left a gap. */
  stop?: Stop;
  private withNewFields = true;
  private failures = 0;

  constructor(private readonly github: GitHub) {}

  /** The pages that came whole, with none left out between them. One that fails or has gaps is asked for again, smaller. */
  async read<Data, Page extends Connection<unknown>>(list: List<Data, Page>, extent: Extent): Promise<Page[]> {
    const { github } = this;
    const pages: Page[] = [];
    let { after = null, mostNodes: left = Infinity } = extent;
    let size = list.pageSize;
    while (left > 0 && !this.stop?.isOutage && this.failures < MOST_FAILURES && (extent.mayAsk?.() ?? true)) {
      const count = Math.min(size, left);
      const variables = { ...github.repo, ...list.variables, count, after };
      const { data, fault } = await query<Data>(github, list.query(this.withNewFields), variables);
      const page = data && list.pageIn(data);
      if (page && !fault) {
        pages.push(page);
        if (!page.pageInfo.hasNextPage) break;
        [after, left] = [page.pageInfo.endCursor, left - count];
        size = Math.max(size, Math.min(2 * size, SMALL_PAGE));
        continue;
      }
      const { kind, reason } = fault ?? ({ kind: "refused", reason: "the answer lacks the list" } as const);
      const isPartlyRefused = kind === "refused" && Boolean(page);
      if (this.withNewFields && (kind === "schema" || isPartlyRefused)) this.withNewFields = false;
      else if ((kind === "failed" || isPartlyRefused) && ++this.failures < MOST_FAILURES && count > 1) {
        size = Math.floor(count / 2);
        await github.settle();
      } else {
        this.stop = { kind, reason, isOutage: kind === "spent" || (kind === "failed" && count === 1 && !data) };
        break;
      }
    }
    return pages;
  }
}
