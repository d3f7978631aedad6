import type { Connection, Nodes } from "./graphql.js";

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

export interface RawThread {
  path: string;
  isOutdated: boolean;
  resolutionReason?: "ADDRESSED" | "INVALID" | "WONT_FIX" | null;
  opening: Nodes<
    RawComment & Hideable & RawReactions & { diffHunk: string; copilotCodeReviewSources?: { path: string | null }[] }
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
  reviews: Nodes<RawReview> | null;
  reviewThreads: Connection<RawThread> | null;
}

export interface PullsData {
  repository: { pullRequests: (Connection<RawPull> & { totalCount: number }) | null } | null;
}

export interface ThreadsData {
  repository: { pullRequest: Pick<RawPull, "reviewThreads"> | null } | null;
}

const REACTIONS = "reactionGroups { content reactors { totalCount } }";

/** `withNewFields` is false for a server that is older than GitHub.com. */
const fragments = (withNewFields: boolean) => `
fragment Said on PullRequestReviewComment {
  url body createdAt author { login __typename } pullRequestReview { authorCanPushToRepository }
}
fragment Threads on PullRequestReviewThreadConnection {
  pageInfo { hasNextPage endCursor }
  nodes {
    path isOutdated ${withNewFields ? "resolutionReason" : ""}
    opening: comments(first: 1) {
      nodes { ...Said state minimizedReason diffHunk ${REACTIONS} ${withNewFields ? "copilotCodeReviewSources { path }" : ""} }
    }
    ending: comments(last: 5) { totalCount nodes { ...Said } }
  }
}`;

/** A page of 25 should cost under 30 of the 1,000 points that a workflow's token has for an hour. */
export const pullsQuery = (withNewFields: boolean): string => `
query ReviewedPulls($owner: String!, $repo: String!, $count: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(first: $count, after: $after, orderBy: { field: CREATED_AT, direction: DESC }) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes {
        number createdAt merged headRefName author { login __typename }
        reviews(first: 20) {
          nodes {
            url body createdAt state minimizedReason authorCanPushToRepository author { login __typename } ${REACTIONS}
          }
        }
        reviewThreads(first: 30) { ...Threads }
      }
    }
  }
}${fragments(withNewFields)}`;

export const threadsQuery = (withNewFields: boolean): string => `
query MoreThreads($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) { reviewThreads(first: 100, after: $after) { ...Threads } }
  }
}${fragments(withNewFields)}`;
