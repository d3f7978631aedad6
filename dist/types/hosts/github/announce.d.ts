import type { Plan } from "../../amendments/plan.js";
import { type Amendment } from "../../domain/amendment.js";
import { type Thread } from "../../github/threads.js";
import type { Unanswered } from "./catch-up.js";
import { type Conversation } from "./conversations.js";
import type { Remote } from "./remote.js";
/** A flood of commands from strangers must not spend the rate limit. */
export declare const MOST_REPLIES = 10;
/**
 * Says and does on one thread what is still owed: the merge, the close, each reply, the reminder. The comment comes
 * last, since it is the proof that the rest was done. True if a PR was merged.
 */
export declare function announce(remote: Remote, conversation: Conversation, amendment: Amendment, owed: readonly Unanswered[], plan: Plan): Promise<boolean>;
/** Takes an approved amendment as far towards the default branch as we may. */
export declare function land(remote: Remote, thread: Thread, amendment: Amendment): Promise<{
    merged: boolean;
    text: string;
}>;
