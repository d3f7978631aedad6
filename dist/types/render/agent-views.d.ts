import type { Amendment, Stats } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
/** A list that is short enough for a tool result. */
export declare function someOf(items: readonly string[]): string;
export declare const withWarnings: (text: string, warnings: readonly string[]) => string;
export declare const patternList: (patterns: readonly Pattern[]) => string;
export declare const patternView: (pattern: Pattern) => string;
export declare function amendmentLine(amendment: Amendment): string;
export declare function amendmentList({ pending, history, stats, }: Record<"pending" | "history", Amendment[]> & {
    stats: Stats;
}): string;
export declare function amendmentView(amendment: Amendment & {
    diff?: string;
}): string;
