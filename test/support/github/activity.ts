import { ok, REPO_PATH, refusal, type Reply, type Request, WRITER } from "./api.js";
import { ReviewedPulls } from "./reviews.js";
import { Runs } from "./runs.js";

export interface CommentSpec {
  body: string;
  /** A login that ends in "[bot]" is an app's, and null is a deleted account. By default, the writer's. */
  by?: string | null;
  replies?: CommentSpec[];
  path?: string;
  hunk?: string;
  /** Further fields of the thread, and of the comment, in GraphQL's names. */
  thread?: object;
  fields?: object;
}

export interface RunSpec {
  /** The step that failed. Without one, the run passed. */
  failed?: string;
  /** By default, each run is of a new commit. */
  sha?: string;
  conclusion?: string;
  job?: string;
  /** So many jobs of a matrix failed too, and are listed first. */
  matrix?: number;
  workflow?: string;
  isExpired?: boolean;
}

export interface PullSpec {
  by?: string | null;
  branch?: string;
  isOpen?: boolean;
  remarks?: (string | CommentSpec)[];
  /** The texts of whole reviews. */
  reviews?: CommentSpec[];
  runs?: RunSpec[];
}

export interface Pull extends PullSpec {
  number: number;
  at: number;
  branch: string;
}

export const AUTHOR = "alex";
export const WRITERS = [WRITER, "wes"];
const FIRST_NUMBER = 1001;
const MINUTE = 60_000;

/** What emulate does not have: other people's pull requests, with their review threads and workflow runs. */
export class Activity {
  /** Oldest first. */
  readonly pulls: Pull[] = [];
  readonly reviews = new ReviewedPulls(this.pulls);
  readonly runs = new Runs(this.pulls);

  /** Opens a pull request for each spec, a minute apart, the first at `from`. By default the last is an hour old. */
  open(specs: PullSpec[], from = Date.now() - (specs.length + 60) * MINUTE): number[] {
    return specs.map((spec, at) => {
      const number = FIRST_NUMBER + this.pulls.length;
      this.pulls.push({ branch: `work-${number}`, ...spec, number, at: from + at * MINUTE });
      return number;
    });
  }

  /** Undefined for a request about something else. */
  answer(request: Request): Reply | undefined {
    const path = request.path.replace(REPO_PATH, "");
    if (path === "/graphql") return this.reviews.query(request.body) ?? this.runs.query(request.body);
    if (path === "/pulls" && request.query.sort === "created") return ok(pageOf(this.listed(), request));
    if (!path.startsWith("/actions/")) return undefined;
    if (!this.runs.mayRead.actions) return refusal(403, "Resource not accessible by integration");
    const id = /^\/actions\/runs\/(\d+)\/jobs$/.exec(path)?.[1];
    if (id) return this.runs.jobs(Number(id));
    const runs = this.runs.list(request.query);
    return ok({
      total_count: runs.length,
      workflow_runs: pageOf(request.query.event ? runs.slice(0, 1000) : runs, request),
    });
  }

  private listed() {
    return this.pulls.toReversed().map(({ number, by = AUTHOR, branch, at, isOpen }) => ({
      number,
      user: by && { login: by },
      head: { ref: branch, repo: { id: this.runs.repositoryId } },
      created_at: new Date(at).toISOString(),
      closed_at: isOpen ? null : new Date(at + MINUTE).toISOString(),
    }));
  }
}

function pageOf<T>(items: T[], { query: { page = "1", per_page = "30" } }: Request): T[] {
  return items.slice((Number(page) - 1) * Number(per_page), Number(page) * Number(per_page));
}
