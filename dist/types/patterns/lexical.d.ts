import type { Similarity } from "../rules/similarity.js";
import type { Engine } from "./engine.js";
export declare function wordSimilarity(texts: readonly string[]): Similarity;
/** Compares by words alone. It needs no model, and works in any script. */
export declare const lexicalEngine: Engine;
