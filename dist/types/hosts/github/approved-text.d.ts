import type { Decision } from "../../amendments/decide.js";
import { type Amendment } from "../../domain/amendment.js";
import { type Comment, type Thread } from "../../github/threads.js";
import type { Remote } from "./remote.js";
export interface Approving {
    remote: Remote;
    /** As its thread was last brought up to date with. */
    amendment: Amendment;
    thread: Thread;
    comment: Comment;
    /** A `/modify-amendment` that this run carries out just before. Neither the body nor the branch shows it yet. */
    modified: Decision | undefined;
}
/** `text` is set if a writer had reworded the rule by hand; `head` is the commit, if a person had edited the PR. */
type Seen = {
    outcome: "seen";
    text?: string;
    head?: string;
} | {
    outcome: "unsure";
    why: string;
};
/** What the reviewer saw when they approved, or why we cannot be sure. */
export declare function approvedText(approving: Approving): Promise<Seen>;
export {};
