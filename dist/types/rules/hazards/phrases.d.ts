import type { ReadWord } from "./clauses.js";
import { type Word } from "./words.js";
/** A noun with what stands before it. "The slow test files" is about files. */
export interface Phrase {
    head: string;
    written: string;
    modifiers: string[];
    /** The place of the first word after it. */
    end: number;
}
export declare function phraseAt(words: readonly Word[], start: number): Phrase;
/** The objects of a verb, from the word after it: each of "the docs, the lint and the tests", or what "it" stands for. */
export declare function objectsAt(words: readonly ReadWord[], start: number): Phrase[];
