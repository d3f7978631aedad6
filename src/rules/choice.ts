import { groupBy, mean, memoize, sum, unique, uniqueBy } from "../domain/collections.js";
import { type Passage, stanceOf } from "../evidence/passages.js";
import { lessonsOf } from "../sources/lookup.js";
import { maskCode } from "../text/code-spans.js";
import { essenceOf, overlap, tokensOf } from "../text/tokens.js";
import { namesIn } from "./grounding.js";
import { hazardIn } from "./hazards.js";
import { chanceOf, type Weights } from "./logistic.js";
import { type Quote, quotesOf } from "./quotes.js";
import { reverses } from "./relation.js";

/** What the choice of a quote rests on. Each is about 0 to 1, and none knows a word of any log. */
export interface QuoteFeatures {
  /** How much of it the other entries say too, and how much of what they share it says. */
  general: number;
  covers: number;
  /** It opens with its "when", or with what to do. */
  whenFirst: number;
  leads: number;
  /** It needs a heading or a lead-in before it. */
  governed: number;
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

const MOST_PASSAGES = 40;
const MEASUREMENTS = 3;
const WHEN_FIRST = /^(?:when(?:ever)?|before|after|if|for|in) /i;
const CONTRAST = /\b(?:instead|rather than|never)\b|, not /i;

/** A group's quotes, the likeliest rule first. Those that are not fit come last, the most general first. */
export function rankQuotes(group: readonly Passage[], weights: Weights<QuoteFeatures>): RankedQuote[] {
  const passages = group.toSorted((a, b) => b.reflection.order - a.reflection.order).slice(0, MOST_PASSAGES);
  const quotes = withoutOutdated(passages.flatMap((passage) => quotesOf(passage, passages)));
  const support = supportIn(passages);
  const featuresOf = featureFinder(quotes, support);
  const merit = ({ quote, features, chance }: RankedQuote) =>
    quote.fit ? 10 + chance : features.general + features.covers - features.length - quote.sentences;
  return quotes
    .map((quote) => ({ quote, features: featuresOf(quote) }))
    .map((each) =>
      isAboutOneDiff(each, (word) => support(word) > 0) ? { ...each, quote: { ...each.quote, fit: false } } : each,
    )
    .map((each) => ({ ...each, chance: each.quote.fit ? chanceOf(each.features, weights) : 0 }))
    .sort((a, b) => merit(b) - merit(a));
}

/** A reviewer speaks of the code at hand. A rule is what the other remarks say too, and most of what they share. */
const isAboutOneDiff = (
  { quote, features }: Omit<RankedQuote, "chance">,
  isShared: (word: string) => boolean,
): boolean =>
  lessonsOf(quote.passage).speaksOfDiff === true &&
  (features.general < 0.55 || features.covers < 0.6 || !tokensOf(quote.text).every(isShared));

/** For a word of one passage, the share of the others that have it too. */
function supportIn(passages: readonly Passage[]): (token: string) => number {
  const vocabularies = passages.map(
    ({ text, statements }) => new Set([text, ...statements.flatMap(({ leads = [] }) => leads)].flatMap(tokensOf)),
  );
  const others = passages.length - 1;
  return memoize((token: string) =>
    others ? Math.max(0, vocabularies.filter((words) => words.has(token)).length - 1) / others : 1,
  );
}

function featureFinder(quotes: readonly Quote[], support: (token: string) => number): (quote: Quote) => QuoteFeatures {
  const supportsOf = memoize((text: string) => unique(tokensOf(text)).map(support));
  const weightOf = (text: string) => sum(supportsOf(text).map((value) => value * value));
  const heaviest = quotes.reduce((most, { text }) => Math.max(most, weightOf(text)), 0.01);
  const isOwn = (name: string) => tokensOf(name).some((token) => !support(token));
  return ({ text, leads, statement }) => ({
    general: mean(supportsOf(text)),
    covers: weightOf(text) / heaviest,
    whenFirst: Number(WHEN_FIRST.test(text)),
    leads: Number(leads),
    governed: Number(Boolean(statement.leads?.length)),
    advice: Number(statement.advice === true),
    contrast: Number(CONTRAST.test(maskCode(text))),
    ownNames: Math.log2(1 + unique(namesIn(text)).filter(isOwn).length) / 2,
    length: text.length / 300,
    terse: Math.max(0, 1 - supportsOf(text).length / 9),
  });
}

/** Where entries disagree, the newest wins: on what to do, or on the one number or name in the same instruction. */
function withoutOutdated(quotes: readonly Quote[]): Quote[] {
  const tokens = memoize(tokensOf);
  const frame = memoize((text: string) =>
    essenceOf(namesIn(text).reduce((rest, name) => rest.replace(name, ""), text)),
  );
  const disagree = (a: string, b: string) =>
    reverses(a, b, tokens) || (frame(a) === frame(b) && essenceOf(a) !== essenceOf(b));
  const fit = uniqueBy(
    quotes.filter((each) => each.fit),
    ({ text }) => text,
  );
  const isOutdated = ({ statement, passage }: Quote) =>
    fit.some(
      (other) =>
        other.passage.reflection.order > passage.reflection.order &&
        disagree(stanceOf(statement), stanceOf(other.statement)),
    );
  // A line that has another figure each time is a measurement.
  const wordings = groupBy(fit, ({ text }) => text.replace(/\d+/g, "0"));
  const isMeasured = ({ text }: Quote) => (wordings.get(text.replace(/\d+/g, "0"))?.length ?? 0) >= MEASUREMENTS;
  return quotes.map((quote) =>
    quote.fit && (isOutdated(quote) || isMeasured(quote)) ? { ...quote, fit: false } : quote,
  );
}

const MOST_ALTERNATIVES = 3;

/** Other fit wordings than the first, each different enough to be worth reading. */
export function alternativesIn([best, ...rest]: readonly RankedQuote[]): string[] {
  const shown = best ? [best.quote.text] : [];
  const isLike = (a: string, b: string) =>
    a.includes(b) || b.includes(a) || overlap(new Set(tokensOf(a)), new Set(tokensOf(b))) >= 0.85;
  for (const { quote, features } of rest) {
    const isNew = quote.fit && features.covers >= 0.4 && !shown.some((text) => isLike(text, quote.text));
    if (isNew && shown.length <= MOST_ALTERNATIVES && !hazardIn(quote.text)) shown.push(quote.text);
  }
  return shown.slice(1);
}
