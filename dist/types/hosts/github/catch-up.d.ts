import { type CommentCommand } from "../../amendments/commands.js";
import { type Decision } from "../../amendments/decide.js";
import type { PlanContext, Work } from "../../amendments/work.js";
import { type State } from "../../domain/amendment.js";
import { type Thread } from "../../github/threads.js";
import { type Conversation, type Survey } from "./conversations.js";
import type { Remote } from "./remote.js";
/** A command that has no reply yet. Its answer comes from the state or the plan. */
export interface Unanswered {
    conversation: Conversation;
    commentId: number;
    command: CommentCommand["name"];
}
export interface News {
    decisions: Decision[];
    conversations: Conversation[];
    unanswered: Unanswered[];
    /** Second threads for one amendment, from two runs at once. */
    duplicates: Thread[];
    unheard: Survey["unheard"];
}
/** What catching up found, with the state that it was found for. */
export interface CaughtUp extends News {
    state: State;
    startedAt: string;
}
/** Turns what happened on GitHub into decisions, in order. It does not rely on the event: runs get cancelled. */
export declare function catchUp(remote: Remote, found: Survey, work: Work, context: PlanContext): Promise<News>;
