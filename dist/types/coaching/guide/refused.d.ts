import type { State } from "../../domain/amendment.js";
import type { Similarity } from "../../rules/similarity.js";
/** The wordings of the lessons that people turned down. To turn down a removal or a rewording is to keep a rule. */
export declare function refusedWordings({ amendments }: State): string[];
/** Whether a text, or a sentence of it, gives such a lesson again. */
export declare function repeatsRefused(text: string, refused: readonly string[], similarity: Similarity): boolean;
