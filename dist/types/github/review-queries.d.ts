import type { Connection } from "./graphql.js";
export interface RawComment {
    url: string;
    body: string;
    createdAt: string;
    author: {
        login: string;
        __typename: string;
    } | null;
    pullRequestReview: {
        authorCanPushToRepository: boolean;
    } | null;
}
interface Hideable {
    /** `PENDING` is a draft that only the token's owner can see. */
    state: string;
    minimizedReason: string | null;
}
export interface RawThread {
    path: string;
    isOutdated: boolean;
    resolutionReason?: "ADDRESSED" | "INVALID" | "WONT_FIX" | null;
    opening: Pick<Connection<RawComment & Hideable & {
        diffHunk: string;
        copilotCodeReviewSources?: {
            path: string | null;
        }[];
    }>, "nodes">;
    ending: Pick<Connection<RawComment>, "nodes">;
}
export type RawReview = Omit<RawComment, "pullRequestReview"> & Hideable & {
    authorCanPushToRepository: boolean;
};
export interface RawPull {
    number: number;
    createdAt: string;
    merged: boolean;
    headRefName: string;
    author: RawComment["author"];
    reviews: Pick<Connection<RawReview>, "nodes"> | null;
    reviewThreads: Connection<RawThread> | null;
}
export interface PullsData {
    repository: {
        pullRequests: (Connection<RawPull> & {
            totalCount: number;
        }) | null;
    } | null;
}
export interface ThreadsData {
    repository: {
        pullRequest: Pick<RawPull, "reviewThreads"> | null;
    } | null;
}
/** A page of 25 costs about 16 of the 1,000 points that a workflow's token has for an hour. */
export declare const pullsQuery: (withNewFields: boolean) => string;
export declare const threadsQuery: (withNewFields: boolean) => string;
export {};
