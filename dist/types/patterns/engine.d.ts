import type { ModelJudgement } from "../domain/pattern.js";
import type { Passage } from "../evidence/passages.js";
import type { Similarity } from "../rules/similarity.js";
export interface Group {
    passages: Passage[];
    /** From 0 to 1: how sure the engine is that all of them teach one rule. */
    tightness: number;
    /** What a model made of them, checked. */
    reading?: GroupReading;
    /** A model grouped them, but gave a rule that failed the checks. */
    isDoubted?: boolean;
}
export interface GroupReading {
    /** Absent for what it calls worthless. */
    rule?: string;
    judgement: ModelJudgement;
    /** Its place in the model's order, from 0. */
    rank: number;
}
/** A sense of "the same rule". */
export interface Engine {
    /** What produced the last answer; an engine may fall back. */
    readonly name: string;
    /** Groups of two or more. */
    group(passages: readonly Passage[]): Promise<Group[]>;
    /** The result compares any two of `texts`. */
    compare(texts: readonly string[]): Promise<Similarity>;
}
