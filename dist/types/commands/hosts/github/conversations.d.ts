import { type Amendment, type State } from "../../../domain/amendment.js";
import { type Comment, type Thread } from "../../../github/threads.js";
import type { Remote } from "./remote.js";
/** An amendment's issue or PR, with what has been said there. */
export interface Conversation {
    amendmentId: string;
    thread: Thread;
    /** Undefined while there has been no need to fetch them. */
    comments?: Comment[];
    /** The topics of our own comments. */
    said: Set<string>;
    /** The ids of our comments that repeat an earlier one, from two runs at once. */
    repeats?: number[];
}
export interface Survey {
    conversations: Conversation[];
    /** Opened, but not yet in the state: by this run, or by one that died before it could save the number. */
    unrecorded: Conversation[];
    /** Pending amendments whose issue was deleted. */
    deleted: Amendment[];
    /** Second issues for one amendment, left open by a run that raced another and then died. */
    strays: Thread[];
}
/** Allows for clocks that differ, and for lists that lag. */
export declare const SLACK_MS: number;
export declare const before: (time: string, ms: number) => string;
export declare const numbersOf: ({ issueNumber, prNumber }: Amendment) => number[];
/** The thread on which an amendment is decided: its PR, if an approved issue became one. */
export declare const isMain: (amendment: Amendment, thread: Thread) => boolean;
/** Finds the threads that may have news. The cost follows our own threads, not the repository's issues. */
export declare function survey(remote: Remote, state: State): Promise<Survey>;
export declare function loadComments(remote: Remote, conversations: readonly Conversation[]): Promise<void>;
