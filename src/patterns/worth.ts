import type { QuoteFeatures, RankedQuote } from "../rules/choice.js";
import { chanceOf, type Weights } from "../rules/logistic.js";
import { instructs } from "../rules/mood.js";
import type { Quote } from "../rules/quotes.js";
import { maskCode } from "../text/code-spans.js";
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
  /** The chance that it is the right wording, if the lesson is worth a rule. */
  wording: number;
}

export interface ChoiceWeights {
  quote: Weights<QuoteFeatures>;
  worth: Weights<WorthFeatures>;
}

const WHEN = /\b(?:when(?:ever)?|before|after|if|unless|until|while|during|every|any)\b|^(?:for|in|on)\b/i;

export function worthFeatures({ tightness }: Group, ranked: readonly RankedQuote[]): WorthFeatures {
  const quotes = ranked.map(({ quote }) => quote);
  const passagesIn = (some: Quote[]) => new Set(some.map(({ passage }) => passage)).size;
  const share = (has: (quote: Quote) => boolean) => passagesIn(quotes.filter(has)) / Math.max(1, passagesIn(quotes));
  const [best] = ranked;
  return {
    tightness: 2 * tightness - 1,
    instructing: share(({ mood }) => instructs(mood)),
    advised: share(({ statement }) => statement.advice === true),
    hasWhen: Number(WHEN.test(maskCode(best?.quote.text ?? ""))),
    ownNames: best?.features.ownNames ?? 0,
    wording: 2 * (best?.chance ?? 0),
  };
}

/** The chance of a merge from which on a proposal is worth a person's time, and the default confidence that it takes. */
const WORTH_ASKING = { chance: 0.42, confidence: 0.7 };

const oddsOf = (chance: number) => chance / (1 - chance);

/** The chance that the best quote is merged unedited, moved onto the scale of `minConfidence`. */
export function learnedConfidence(features: WorthFeatures, weights: ChoiceWeights): number {
  const odds =
    (oddsOf(chanceOf(features, weights.worth)) / oddsOf(WORTH_ASKING.chance)) * oddsOf(WORTH_ASKING.confidence);
  return odds / (1 + odds);
}
