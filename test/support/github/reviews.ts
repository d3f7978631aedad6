import { AUTHOR, type CommentSpec, type Pull, WRITERS } from "./activity.js";
import { ok, type Reply, REPOSITORY, WRITER } from "./api.js";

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

/** Review threads, which only GraphQL gives whole. */
export class ReviewedPulls {
  /** An Enterprise server that lacks the newer fields. */
  isOld = false;

  constructor(private readonly pulls: Pull[]) {}

  query({ query, variables }): Reply | undefined {
    if (!query.includes("reviewThreads")) return undefined;
    if (this.isOld && query.includes("resolutionReason")) {
      const message = "Field 'resolutionReason' doesn't exist on type 'PullRequestReviewThread'";
      return ok({ errors: [{ message, extensions: { code: "undefinedField" } }] });
    }
    const threads = (pull: Pull, after?: string) =>
      connection(this.threadsOf(pull, query), limitIn(query, "reviewThreads"), after);
    if (variables.number !== undefined) {
      const pull = this.pulls.find(({ number }) => number === variables.number)!;
      return ok({ data: { repository: { pullRequest: { reviewThreads: threads(pull, variables.after) } } } });
    }
    const page = connection(this.pulls.toReversed(), variables.count, variables.after);
    const nodes = page.nodes.map((pull) => ({
      number: pull.number,
      createdAt: new Date(pull.at).toISOString(),
      merged: !pull.isOpen,
      headRefName: pull.branch,
      author: actor(pull.by === undefined ? AUTHOR : pull.by),
      reviews: { nodes: (pull.reviews ?? []).map((review, at) => reviewOf(review, pull, at)) },
      reviewThreads: threads(pull),
    }));
    return ok({ data: { repository: { pullRequests: { ...page, nodes } } } });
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

const reviewOf = (spec: CommentSpec, pull: Pull, place: number) => ({
  state: "COMMENTED",
  ...canPush(spec),
  ...said(spec, pull, `pullrequestreview-${pull.number * 100 + place}`),
});
