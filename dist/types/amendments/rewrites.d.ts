import type { Logger } from "../domain/logger.js";
import type { Effect } from "../effects/effects.js";
import type { Chat } from "../models/chat.js";
import type { Candidate } from "./candidates.js";
import type { Rewrite } from "./record.js";
import type { PlanContext, Work } from "./work.js";
export interface RewriteInput extends Work {
    candidates: readonly Candidate[];
    effects: readonly Effect[];
    context: PlanContext;
}
/** Has a model word what the plan may call for. Planning decides whether it is proposed. */
export declare function rewritesFor(input: RewriteInput, chat: Chat, logger: Logger): Promise<Rewrite[]>;
