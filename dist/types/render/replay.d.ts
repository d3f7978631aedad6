import type { Verdict } from "../domain/effect.js";
import type { Evidence } from "../domain/pattern.js";
export interface ReplayedRule {
    rule: string;
    file: string;
    /** When it would have been proposed. The date and commit are missing for uncommitted entries. */
    cycle: number;
    date?: string;
    commit?: string;
    seenBefore: number;
    learnedAgain: number;
    recurrences: Evidence[];
    /** What the rule would be called had it been merged then. No agent saw it, so this is a placebo. */
    placeboVerdict: Verdict;
}
export interface ReplayResult {
    engine: string;
    reflections: number;
    retros: number;
    rules: ReplayedRule[];
    warnings: string[];
}
export declare function replayText({ engine, reflections, retros, rules }: ReplayResult): string;
