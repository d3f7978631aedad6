import type { Plan } from "../../amendments/plan.js";
import { type Amendment } from "../../domain/amendment.js";
import type { Progress } from "./advance.js";
import type { Unanswered } from "./catch-up.js";
import { type Conversation } from "./conversations.js";
import type { Remote } from "./remote.js";
/** A flood of commands from strangers must not spend the rate limit. */
export declare const MOST_REPLIES = 10;
/** What one thread is owed. */
export interface Debt {
    conversation: Conversation;
    amendment: Amendment;
    commands: readonly Unanswered[];
    progress: Progress;
}
/**
 * Says and does on one thread what is still owed: the close, each reply, the reminder. The notice of the end comes
 * last, since it is the proof that the rest was done.
 */
export declare function announce(remote: Remote, debt: Debt, plan: Plan): Promise<void>;
