import type { RunResult } from "../amendments/run-result.js";
import { type Options } from "../workspace/options.js";
import { type OpenQuestion } from "../workspace/relayed-chat.js";
/** Where a retro stands whose model is the caller. */
export type RetroStep = {
    result: RunResult;
} | AskingStep;
export interface AskingStep {
    question: Omit<OpenQuestion, "answer">;
    /** Throws at once if the answer is invalid; it can then be called again. */
    answer(text: string): Promise<RetroStep>;
}
/**
 * Starts a retro on the checkout that stops at each question for a model. The logs are read once, so an answer still
 * means the same notes if they grow meanwhile. Nothing is written before the last answer, so it may be abandoned.
 */
export declare function startAgentRetro(options: Options, answers: Map<string, string>): Promise<RetroStep>;
