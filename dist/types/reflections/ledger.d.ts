import type { Reflection } from "../domain/reflection.js";
import type { ParsedLog, Revision } from "./parse.js";
/** One commit's changes to the logs, or the uncommitted ones. */
export interface Step {
    commit?: string;
    parent?: string;
    date?: string;
    files: {
        before: ParsedLog;
        after: ParsedLog;
    }[];
}
/** Follows entries through history, so that each counts once, keeps its first id and has its place on the clock. */
export declare class Ledger {
    clock: number;
    private readonly lineages;
    private readonly byId;
    private readonly byAnchor;
    record({ commit, parent, date, files }: Step): void;
    /** Every reflection so far, by cycle. Those that `present` lacks carry the commit that last held them. */
    reflections(present: readonly Revision[]): Reflection[];
    private originalOf;
    private start;
}
