import type { SkipReason } from "../amendments/checks.js";
import type { RunResult } from "../amendments/run-result.js";
export interface EmptyRun {
    reflections: number;
    /** Each pattern that was found, with why it was not proposed. */
    skipped: readonly {
        reason: SkipReason;
        text: string;
    }[];
    /** Whether a chat model is known to have read the log. */
    hasModel?: boolean;
}
/** Why a long log gave no proposal, and what would help: a sentence or two for each cause, the commonest first. */
export declare function whyNothing({ reflections, skipped, hasModel }: EmptyRun): string[];
export declare const whatFindsRepeats: (hasModel: boolean) => string;
/** For a retro that leaves a person nothing to review. */
export declare function whyRunGaveNothing({ engine, pending, proposed, reflections, skipped, usage }: RunResult): string[];
