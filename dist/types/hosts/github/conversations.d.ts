import { type Amendment, type State } from "../../domain/amendment.js";
import { type Thread } from "../../github/threads.js";
import type { Discussion } from "./discussion.js";
import type { Remote } from "./remote.js";
/** An amendment's issue or PR. */
export interface Conversation extends Discussion {
    amendmentId: string;
}
export interface Survey {
    conversations: Conversation[];
    /** Opened, but not yet in the state: by this run, or by one that died before it could save the number. */
    unrecorded: Conversation[];
    /** Pending amendments whose issue was deleted. */
    deleted: Amendment[];
    /** Second issues for one amendment, left open by a run that raced another and then died. */
    strays: Thread[];
    /** Amendments whose threads GitHub would not let us read, each with what it said. */
    unheard: Map<string, string>;
}
/** Allows for clocks that differ, and for lists that lag. */
export declare const SLACK_MS: number;
export declare const before: (time: string, ms: number) => string;
export declare const numbersOf: ({ issueNumber, prNumber }: Amendment) => number[];
/** The thread on which an amendment is decided: its PR, if an approved issue became one. */
export declare const isMain: (amendment: Amendment, thread: Thread) => boolean;
export declare const wasClosedByUs: ({ said }: Discussion) => boolean;
/** Whether a thread has our notice of its end. One that says "applied" of an edit that is lost does not count. */
export declare const knowsItsEnd: (discussion: Discussion, amendment: Amendment) => boolean;
/** Finds the threads that may have news. The cost follows our own threads, not the repository's issues. */
export declare function survey(remote: Remote, state: State): Promise<Survey>;
export declare const mayHaveNews: ({ number, updatedAt }: Thread, { trigger }: Remote, { caughtUpTo }: State) => boolean;
/** Saves requests by loading several threads at once. If one is refused, each is left to be loaded on its own. */
export declare function prefetchComments(remote: Remote, discussions: readonly Discussion[]): Promise<void>;
export declare function loadComments(remote: Remote, discussions: readonly Discussion[]): Promise<void>;
