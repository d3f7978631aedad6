import { type Thread } from "../../github/threads.js";
import { type Proposal } from "./proposal-branch.js";
import type { Remote } from "./remote.js";
export declare const APPROVE_AGAIN = "Read it, and comment `/approve-amendment` again.";
export declare const WILL_RETRY = "Every later run tries again, and it will not expire.";
type Landing = {
    outcome: "merged";
} | {
    outcome: "unmerged";
    why: string;
};
/**
 * Merges an approved PR, if its branch holds what was approved. Otherwise says why not. Only a fresh approval ends a
 * draft: one that a person made of it afterwards is a wish to wait.
 */
export declare function land(remote: Remote, { amendment, edit }: Proposal, thread: Thread, isFresh: boolean): Promise<Landing>;
export {};
