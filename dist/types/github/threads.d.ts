import type { GitHub } from "./client.js";
import { type Actor } from "./people.js";
/** An issue or a pull request. */
export interface Thread {
    number: number;
    /** Its name in GraphQL. */
    nodeId: string;
    isPull: boolean;
    draft: boolean;
    open: boolean;
    locked: boolean;
    mergedAt?: string;
    closedAt?: string;
    author: Actor;
    title: string;
    body: string;
    url: string;
    labels: string[];
    /** The list of PRs does not count comments. */
    commentCount: number | undefined;
    createdAt: string;
    updatedAt: string;
}
export interface Comment {
    id: number;
    author: Actor;
    body: string;
    createdAt: string;
    edited: boolean;
}
interface RawThread {
    number: number;
    node_id: string;
    title: string;
    draft?: boolean;
    state: string;
    locked?: boolean;
    user: {
        login: string;
        type?: string;
    } | null;
    body?: string | null;
    html_url: string;
    labels: (string | {
        name?: string;
    })[];
    comments?: number;
    created_at: string;
    updated_at: string;
    closed_at: string | null;
    merged_at?: string | null;
    pull_request?: {
        merged_at?: string | null;
    };
    head?: unknown;
}
export declare function threadOf(raw: RawThread): Thread;
/** Issues and PRs updated since a time, the newest first, until a page ends in one that is `tooOld`. */
export declare function listThreads({ api, repo }: GitHub, filter: {
    creator?: string;
    since?: string;
    labels?: string;
}, tooOld: (thread: Thread) => boolean): Promise<Thread[]>;
/** Undefined if it was deleted, or moved to another repository. */
export declare function getThread({ api, repo }: GitHub, number: number, isPull: boolean): Promise<Thread | undefined>;
export declare function whoClosed({ api, repo }: GitHub, { number, mergedAt }: Thread): Promise<Actor>;
/**
 * Every comment on each thread, oldest first. One request brings them all in a quiet repository, and in a
 * busy one if each has a single comment from about the same time, as after a round of reminders.
 */
export declare function listComments(github: GitHub, threads: readonly Thread[]): Promise<Map<number, Comment[]>>;
/** Who last edited the body, and when. Only GraphQL knows; undefined where that is not served. */
export declare function lastEdit({ api, repo }: GitHub, number: number): Promise<{
    at: string;
    by: Actor;
} | undefined>;
export declare function createIssue(github: GitHub, issue: {
    title: string;
    body: string;
    labels: string[];
}): Promise<Thread>;
export declare function postComment(github: GitHub, number: number, body: string): Promise<void>;
export declare function deleteComment({ api, repo }: GitHub, id: number): Promise<void>;
export declare function setLabels({ api, repo }: GitHub, number: number, labels: string[]): Promise<void>;
export declare function editThread({ api, repo }: GitHub, { number, isPull }: Thread, change: {
    title?: string;
    body: string;
    state?: "open";
}): Promise<void>;
export declare function closeThread({ api, repo }: GitHub, { number, isPull }: Thread, completed: boolean): Promise<void>;
export {};
