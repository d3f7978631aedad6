import type { Connection, Nodes } from "./graphql.js";
import type { List } from "./pages.js";

export interface RawComment {
  url: string;
  body: string;
  createdAt: string;
  author: { login: string; __typename: string } | null;
  pullRequestReview: { authorCanPushToRepository: boolean } | null;
}

interface Hideable {
  /** `PENDING` is a draft that only the token's owner can see. */
  state: string;
  minimizedReason: string | null;
}

export interface RawReactions {
  reactionGroups: { content: string; reactors: { totalCount: number } }[] | null;
}

/** Something that contributed to a comment of Copilot's. */
export interface CopilotSource {
  kind: "CUSTOM_INSTRUCTIONS" | "MCP" | "SKILL";
  path: string | null;
}

export interface RawThread {
  path: string;
  isOutdated: boolean;
  resolutionReason?: "ADDRESSED" | "INVALID" | "WONT_FIX" | null;
  opening: Nodes<
    RawComment & Hideable & RawReactions & { diffHunk: string; copilotCodeReviewSources?: CopilotSource[] }
  >;
  ending: Nodes<RawComment> & { totalCount: number };
}

export type RawReview = Omit<RawComment, "pullRequestReview"> &
  Hideable &
  RawReactions & { authorCanPushToRepository: boolean };

export interface RawPull {
  number: number;
  createdAt: string;
  merged: boolean;
  headRefName: string;
  author: RawComment["author"];
  reviews: Connection<RawReview> | null;
  reviewThreads: Connection<RawThread> | null;
}

type PullsPage = Connection<RawPull> & { totalCount: number };

interface PullsData {
  repository: { pullRequests: PullsPage | null } | null;
}

interface PullData {
  repository: { pullRequest: Partial<RawPull> | null } | null;
}

const REACTIONS = "reactionGroups { content reactors { totalCount } }";

/** Each reply in a thread is a review too, with no text. */
const REVIEWS = `
fragment Reviews on PullRequestReviewConnection {
  pageInfo { hasNextPage endCursor }
  nodes { url body createdAt state minimizedReason authorCanPushToRepository author { login __typename } ${REACTIONS} }
}`;

const threads = (withNewFields: boolean) => `
fragment Said on PullRequestReviewComment {
  url body createdAt author { login __typename } pullRequestReview { authorCanPushToRepository }
}
fragment Threads on PullRequestReviewThreadConnection {
  pageInfo { hasNextPage endCursor }
  nodes {
    path isOutdated ${withNewFields ? "resolutionReason" : ""}
    opening: comments(first: 1) {
      nodes { ...Said state minimizedReason diffHunk ${REACTIONS} ${withNewFields ? "copilotCodeReviewSources { kind path }" : ""} }
    }
    ending: comments(last: 5) { totalCount nodes { ...Said } }
  }
}`;

/** A page of 25 should cost about 30 of the 1,000 points that a workflow's token has for an hour. */
const pullsQuery = (withNewFields: boolean): string => `
query ReviewedPulls($owner: String!, $repo: String!, $count: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(first: $count, after: $after, orderBy: { field: CREATED_AT, direction: DESC }) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes {
        number createdAt merged headRefName author { login __typename }
        reviews(first: 30) { ...Reviews }
        reviewThreads(first: 30) { ...Threads }
      }
    }
  }
}${REVIEWS}${threads(withNewFields)}`;

export const PULLS: List<PullsData, PullsPage> = {
  query: pullsQuery,
  pageIn: ({ repository }) => repository?.pullRequests,
  pageSize: 25,
};

export const moreThreads = (number: number): List<PullData, Connection<RawThread>> => ({
  query: (withNewFields) => `
query MoreThreads($owner: String!, $repo: String!, $number: Int!, $count: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) { reviewThreads(first: $count, after: $after) { ...Threads } }
  }
}${threads(withNewFields)}`,
  variables: { number },
  pageIn: ({ repository }) => repository?.pullRequest?.reviewThreads,
  pageSize: 100,
});

export const moreReviews = (number: number): List<PullData, Connection<RawReview>> => ({
  query: () => `
query MoreReviews($owner: String!, $repo: String!, $number: Int!, $count: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) { reviews(first: $count, after: $after) { ...Reviews } }
  }
}${REVIEWS}`,
  variables: { number },
  pageIn: ({ repository }) => repository?.pullRequest?.reviews,
  pageSize: 100,
});
