import type { Passage } from "../evidence/passages.js";
import { type Weights } from "./logistic.js";
import { type Quote } from "./quotes.js";
/** What the choice of a quote rests on. Each is about 0 to 1, and none knows a word of any log. */
export interface QuoteFeatures {
    /** How much of it the other entries say too, and how much of what they share it says. */
    general: number;
    covers: number;
    /** It opens with its "when", or with what to do; and it opens its statement. */
    whenFirst: number;
    leads: number;
    opens: number;
    /** The log marks it as the advice. */
    advice: number;
    /** It sets the right way against the wrong one. */
    contrast: number;
    /** Code, files and numbers that no other entry names. */
    ownNames: number;
    length: number;
    terse: number;
}
export interface RankedQuote {
    quote: Quote;
    features: QuoteFeatures;
    /** The chance that it could be merged as it is, if its lesson is worth a rule. */
    chance: number;
}
/** A group's quotes, the likeliest rule first. Those that are not fit come last, the most general first. */
export declare function rankQuotes(group: readonly Passage[], weights: Weights<QuoteFeatures>): RankedQuote[];
/** Other fit wordings than the first, each different enough to be worth reading. */
export declare function alternativesIn([best, ...rest]: readonly RankedQuote[]): string[];
