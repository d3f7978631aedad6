import { type RunResult } from "../amendments/run-result.js";
import type { Prompt } from "../models/prompt.js";
/** A question for a model as tool results. It is still one question: a lesson may be spread over all the parts. */
export declare function taskInParts({ id, prompt }: {
    id: string;
    prompt: Prompt;
}): string[];
/** What a retro did, for the agent that read for it. */
export declare function retroOutcome({ reflections, patterns, proposed, skipped, dryRun, warnings }: RunResult): string;
