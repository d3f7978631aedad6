import { type Thread } from "../../github/threads.js";
import type { Settings } from "../../settings/schema.js";
import { type Proposal } from "./proposal-branch.js";
import type { Remote } from "./remote.js";
export type Delivery = {
    outcome: "opened";
    thread: Thread;
}
/** An approved issue on a protected branch lacks a PR. Where we may open none, its branch is enough. */
 | {
    outcome: "branch-only";
} | {
    outcome: "undelivered";
    why: string;
};
/** Opens the PR or the issue that a pending amendment lacks. */
export declare function deliver(remote: Remote, proposal: Proposal, settings: Settings): Promise<Delivery>;
/** Labels cannot be given when a PR is opened. One that has been touched since keeps what people gave it. */
export declare function ensureLabels({ github }: Remote, thread: Thread): Promise<void>;
/**
 * Brings an open proposal up to date: after its rule was changed, or after a sibling's merge made it conflict. The
 * body follows the branch, so it never shows a rule that a merge would not bring.
 */
export declare function refresh(remote: Remote, proposal: Proposal, thread: Thread, { justModified, justRestored }: {
    justModified: boolean;
    justRestored: boolean;
}): Promise<{
    outcome: "current";
} | {
    outcome: "behind";
    why: string;
}>;
