import { type Passage } from "../../evidence/passages.js";
import { type WordVector } from "../tfidf.js";
/** A passage as it is compared. */
export interface Point {
    passage: Passage;
    words: WordVector;
    /** The words of its whole reflection: a short lesson often leaves its subject to the lines around it. */
    context: WordVector;
    /** Undefined without a model, or in a script that the model cannot read. */
    meaning?: Float32Array;
}
/** What is embedded: the passage, and its advice alone if that is not all of it. Their vectors are averaged. */
export declare const embeddedTexts: (passage: Passage) => string[];
/** Makes points on demand, so that a huge log never has all of its word vectors in memory. */
export declare function pointMaker(passages: readonly Passage[]): (passage: Passage) => Point;
