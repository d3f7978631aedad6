import { type RunResult } from "../amendments/run-result.js";
import type { Amendment, Stats } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import { type Coverage } from "../domain/pull-request.js";
import type { PublicReflection } from "../domain/reflection.js";
import type { Usage } from "../domain/usage.js";
export declare function reflectionsText(reflections: readonly PublicReflection[]): string;
export declare const usageText: (usage: Usage | undefined) => string | undefined;
interface Detected extends Coverage {
    patterns: Pattern[];
    engine: string;
    usage?: Usage;
    proposedAbove: number;
}
/** The promising patterns, and the rest too if `all` is set. */
export declare function patternsText({ patterns, engine, usage, proposedAbove, coverage }: Detected, all?: boolean): string;
export declare function statsText({ totalProposed, approved, rejected, pending, superseded, expired, rolledBack, }: Stats): string;
export declare function amendmentsText(amendments: readonly Amendment[]): string;
export declare const ruleOf: ({ amendmentType, proposedText }: Amendment) => string;
export declare function amendmentText(amendment: Amendment & {
    diff?: string;
}): string;
export declare function runText(result: RunResult): string;
export {};
