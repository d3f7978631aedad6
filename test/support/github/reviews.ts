import { AUTHOR, type CommentSpec, type Pull, WRITERS } from "./activity.js";
import { ok, refusal, type Reply, REPOSITORY, WRITER } from "./api.js";

/** One page of a GraphQL connection. A cursor is an offset. */
function connection<T>(items: T[], first: number, after?: string | null) {
  const from = Number(after ?? 0);
  const pageInfo = { hasNextPage: from + first < items.length, endCursor: String(from + first) };
  return { totalCount: items.length, pageInfo, nodes: items.slice(from, from + first) };
}

/** GraphQL names a bot without its suffix. */
const actor = (login: string | null) =>
  login && { login: login.replace("[bot]", ""), __typename: login.endsWith("[bot]") ? "Bot" : "User" };

const limitIn = (query: string, field: string) =>
  Number(new RegExp(`${field}\\((?:first|last): (\\d+)`).exec(query)?.[1]);

/** The `fields` of a comment with these reactions. */
export const thumbs = (up: number, down: number) => ({
  reactionGroups: Object.entries({ THUMBS_UP: up, THUMBS_DOWN: down, EYES: 7 }).map(([content, totalCount]) => ({
    content,
    reactors: { totalCount },
  })),
});

export const TIMED_OUT = refusal(502, "We couldn't respond to your request in time.");
const TOO_HEAVY = { type: "RESOURCE_LIMITS_EXCEEDED", message: "Resource limits for this query exceeded." };

/** Review threads, which only GraphQL gives whole. */
export class ReviewedPulls {
  /** An Enterprise server that lacks the newer fields. */
  isOld = false;
  /** The most pull requests, threads or reviews that a query can ask for, and how a heavier one ends. */
  limit?: { count: number; ending: "partial" | "timeout" };
  /** The pull requests that come as null, with this error. */
  readonly broken = new Map<number, object>();

  constructor(private readonly pulls: Pull[]) {}

  query({ query, variables }): Reply | undefined {
    if (!/reviewThreads|reviews\(/.test(query)) return undefined;
    if (this.isOld && query.includes("resolutionReason")) {
      const message = "Field 'resolutionReason' doesn't exist on type 'PullRequestReviewThread'";
      return ok({ errors: [{ message, extensions: { code: "undefinedField" } }] });
    }
    const most = this.limit?.count ?? Infinity;
    if (variables.count > most && this.limit?.ending === "timeout") return TIMED_OUT;
    const errors: object[] = variables.count > most ? [TOO_HEAVY] : [];
    /** The cursor of an answer with gaps is that of a whole one. */
    const asked = <T>(items: T[]) => {
      const page = connection(items, variables.count, variables.after);
      return { ...page, nodes: page.nodes.map((node, at) => (at < most ? node : null)) };
    };
    const answer = (repository: object) => ok({ data: { repository }, ...(errors.length && { errors }) });
    if (variables.number !== undefined) {
      const pull = this.pulls.find(({ number }) => number === variables.number)!;
      const pullRequest = query.includes("reviewThreads")
        ? { reviewThreads: asked(this.threadsOf(pull, query)) }
        : { reviews: asked(reviewsOf(pull)) };
      return answer({ pullRequest });
    }
    const page = asked(this.pulls.toReversed());
    errors.push(...page.nodes.flatMap((pull) => (pull && this.broken.get(pull.number)) ?? []));
    const nodes = page.nodes.map((pull) => (pull && !this.broken.has(pull.number) ? this.nodeOf(pull, query) : null));
    return answer({ pullRequests: { ...page, nodes } });
  }

  private nodeOf(pull: Pull, query: string) {
    return {
      number: pull.number,
      createdAt: new Date(pull.at).toISOString(),
      merged: !pull.isOpen,
      headRefName: pull.branch,
      author: actor(pull.by === undefined ? AUTHOR : pull.by),
      reviews: connection(reviewsOf(pull), limitIn(query, "reviews")),
      reviewThreads: connection(this.threadsOf(pull, query), limitIn(query, "reviewThreads")),
    };
  }

  private threadsOf(pull: Pull, query: string) {
    return (pull.remarks ?? []).map((remark, at) => {
      const spec = typeof remark === "string" ? { body: remark } : remark;
      const replies = (spec.replies ?? []).map((reply) => ({ by: AUTHOR, ...reply }));
      const comments = [spec, ...replies].map((each, place) => commentOf(each, pull, 100 * at + place));
      return {
        path: spec.path ?? "src/index.ts",
        isOutdated: false,
        ...(!this.isOld && { resolutionReason: null }),
        opening: { nodes: comments.slice(0, 1) },
        ending: { totalCount: comments.length, nodes: comments.slice(-limitIn(query, "ending: comments")) },
        ...spec.thread,
      };
    });
  }
}

function said({ body, by = WRITER, fields }: CommentSpec, pull: Pull, anchor: string) {
  return {
    url: `https://github.com/${REPOSITORY}/pull/${pull.number}#${anchor}`,
    body,
    createdAt: new Date(pull.at + 30_000).toISOString(),
    author: actor(by),
    minimizedReason: null,
    reactionGroups: [],
    ...fields,
  };
}

const canPush = ({ by = WRITER }: CommentSpec) => ({ authorCanPushToRepository: WRITERS.includes(by ?? "") });

const commentOf = (spec: CommentSpec, pull: Pull, place: number) => ({
  state: "SUBMITTED",
  diffHunk: spec.hunk ?? "@@ -1 +1 @@\n+const a = 1;",
  copilotCodeReviewSources: [],
  pullRequestReview: canPush(spec),
  ...said(spec, pull, `discussion_r${pull.number * 100_000 + place}`),
});

/** Each reply in a thread is a review with no text. They come before the reviews that the test gives. */
function reviewsOf(pull: Pull) {
  const replies = (pull.remarks ?? []).flatMap((remark) => (typeof remark === "string" ? [] : (remark.replies ?? [])));
  const own = (pull.reviews ?? []).map((review, at) => reviewOf(review, pull, at));
  return [...replies.map(({ by = AUTHOR }, at) => reviewOf({ body: "", by }, pull, own.length + at)), ...own];
}

const reviewOf = (spec: CommentSpec, pull: Pull, place: number) => ({
  state: "COMMENTED",
  ...canPush(spec),
  ...said(spec, pull, `pullrequestreview-${pull.number * 100 + place}`),
});
