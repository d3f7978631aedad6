import type { QuoteFeatures, RankedQuote } from "../rules/choice.js";
import { type Weights } from "../rules/logistic.js";
import type { Group } from "./engine.js";
/** What tells whether a group's best quote is worth merging. Each is about 0 to 1. */
export interface WorthFeatures {
    tightness: number;
    /** The shares of its entries that say what to do, and that the log marks as advice. */
    instructing: number;
    advised: number;
    /** Of the quote. */
    hasWhen: number;
    ownNames: number;
}
export interface ChoiceWeights {
    quote: Weights<QuoteFeatures>;
    worth: Weights<WorthFeatures>;
}
export declare function worthFeatures({ tightness }: Group, ranked: readonly RankedQuote[]): WorthFeatures;
/** The chance that the best quote is merged unedited, moved onto the scale of `minConfidence`. */
export declare function learnedConfidence(features: WorthFeatures, weights: ChoiceWeights): number;
