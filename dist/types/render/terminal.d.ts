import type { Amendment, Stats } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import type { Usage } from "../domain/usage.js";
import { type RunResult } from "./results.js";
interface Listed {
    role: string;
    cycle: number;
    file: string;
    line: number;
    commit?: string;
}
export declare function reflectionsText(reflections: readonly (Listed & {
    statements: {
        kind: string;
        text: string;
    }[];
})[]): string;
export declare const usageText: (usage: Usage | undefined) => string | undefined;
export declare function patternsText({ patterns, engine, usage, proposedAbove, }: {
    patterns: Pattern[];
    engine: string;
    usage?: Usage;
    proposedAbove: number;
}): string;
export declare function statsText({ totalProposed, approved, rejected, pending, superseded, expired, rolledBack, }: Stats): string;
export declare function amendmentsText(amendments: readonly Amendment[]): string;
export declare const ruleOf: ({ amendmentType, proposedText }: Amendment) => string;
export declare function amendmentText(amendment: Amendment & {
    diff?: string;
}): string;
export declare function runText(result: RunResult): string;
export {};
