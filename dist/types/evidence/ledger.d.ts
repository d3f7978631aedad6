import type { Observed } from "../domain/reflection.js";
import type { LogDelta } from "./changes.js";
import type { Revision } from "./entry.js";
/** One commit's changes to the logs, or the uncommitted ones. */
export interface LogStep {
    commit?: string;
    parent?: string;
    date?: string;
    deltas: readonly LogDelta[];
}
/** An entry through all its edits, moves and copies. */
export interface Lineage {
    id: string;
    /** The step in which it first appeared. */
    step: number;
    observed: Observed;
    mostTimes: number;
    recounts?: Observed[];
    newest: Revision;
    /** A commit in which `newest` stands where it says. */
    commit?: string;
    replaced?: boolean;
    /** It has stood under a date or a story. Until then, the first copy that does is the same sighting. */
    hasOccasion?: boolean;
}
/** Follows entries through history, so that each sighting counts once, keeps its first id and has its place in time. */
export declare class Ledger {
    readonly lineages: Lineage[];
    /** For each step, the highest cycle that a log counted without an entry. */
    readonly clocks: number[];
    private readonly bySighting;
    /** The first lineage with each revision's id. */
    private readonly byId;
    private readonly byAnchor;
    lineageOf(revision: Revision): Lineage | undefined;
    record(step: LogStep): void;
    private originalOf;
    private start;
}
