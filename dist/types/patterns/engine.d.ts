import type { Passage } from "./passages.js";
export interface Group {
    passages: Passage[];
    /** From 0 to 1: how sure the engine is that all of them teach one rule. */
    tightness: number;
}
/** How alike two texts are, on a scale that every engine shares. */
export type Similarity = (a: string, b: string) => number;
/** From here up, two texts speak of the same thing. */
export declare const RELATED = 0.3;
/** From here up, they give the same rule, or its opposite. */
export declare const SAME = 0.6;
/** A sense of "the same rule". */
export interface Engine {
    /** What produced the last answer; an engine may fall back. */
    readonly name: string;
    /** Groups of two or more. */
    group(passages: readonly Passage[]): Promise<Group[]>;
    /** The result compares any two of `texts`. */
    compare(texts: readonly string[]): Promise<Similarity>;
}
