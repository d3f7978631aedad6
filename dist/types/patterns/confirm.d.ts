import type { Chat } from "../models/chat.js";
import type { Engine } from "./engine.js";
export interface ConfirmingEngine extends Engine {
    /** What produced the group that holds these passages. The model may not have seen every group. */
    nameFor(passageIds: readonly string[]): string;
}
/** Has a model confirm or split each group that could be a pattern, the most promising first. */
export declare function confirmingEngine(engine: Engine, chat: Chat): ConfirmingEngine;
