import type { GitHub } from "./client.js";
export interface Run {
    id: number;
    /** The path of its workflow file. */
    workflow: string;
    event: string;
    branch: string;
    /** Undefined once a fork is deleted. */
    repositoryId?: number;
    sha: string;
    /** Of its last attempt; null while it runs. */
    conclusion: string | null;
    at: string;
    url: string;
    suiteId?: string;
}
export interface PullHead {
    number: number;
    author: string;
    branch: string;
    repositoryId?: number;
    openedAt: string;
    closedAt?: string;
}
/** The newest items of a list. */
export interface Newest<T> {
    items: T[];
    /** False if older ones were left. */
    isAll: boolean;
    requests: number;
}
/** A run names its pull request only while that is open, and never one from a fork. So they are matched by branch. */
export declare function listPullHeads({ api, repo }: GitHub, count: number): Promise<PullHead[]>;
/** The runs that an event started on or after a day. GitHub gives at most ten pages of a filtered list. */
export declare function listRuns({ api, repo }: GitHub, event: string, day: string, pages: number): Promise<Newest<Run>>;
