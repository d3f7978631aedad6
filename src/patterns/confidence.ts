import { mean } from "../domain/collections.js";
import type { RankedQuote } from "../rules/choice.js";
import { lessonsOf } from "../sources/lookup.js";
import type { Group } from "./engine.js";
import { type ChoiceWeights, learnedConfidence, worthFeatures } from "./worth.js";

export interface Sightings {
  /** In episodes, and how many of them leave no doubt that the lesson recurs. */
  frequency: number;
  enough: number;
  /** What an outcome shift adds; else 0. */
  shift: number;
}

const BY_WORTH = { yes: 0.95, maybe: 0.65, no: 0.1 };

/** How sure we are that a group's best quote is worth proposing, from 0 to 1. */
export function confidenceOf(
  group: Group,
  ranked: readonly RankedQuote[],
  { frequency, enough, shift }: Sightings,
  weights: ChoiceWeights,
): number {
  const { reading } = group;
  if (reading)
    return (
      BY_WORTH[reading.fault === undefined ? reading.judgement.worth : "maybe"] - Math.min(0.09, reading.rank / 100)
    );
  const byCount = (count: number) => Math.min(1, count / enough) * group.tightness;
  const features = worthFeatures(group, ranked);
  const [best] = ranked;
  const bySource = best && lessonsOf(best.quote.passage).confidenceOf?.(group.passages, frequency, group.tightness);
  if (bySource !== undefined) return best?.quote.fit ? bySource : 0.7 * bySource;
  if (!best?.quote.fit) {
    // Status lines repeat more than any lesson, so here the count alone says little.
    const troubled = mean(
      group.passages.map(({ statements }) => Number(statements.some(({ kind }) => kind === "improve"))),
    );
    const likeALesson = Math.max(features.instructing, features.advised, troubled);
    return Math.min(0.7, Math.max(byCount(frequency), shift)) * (0.25 + 0.75 * likeALesson);
  }
  if (frequency < 3) return shift;
  const repeated = isRepeated(best, frequency) ? byCount(Math.max(frequency, 4)) : 0;
  return Math.max(learnedConfidence(features, weights), repeated, shift);
}

/** "Topic: …" is how notes on the state of things are kept, and those are copied from one entry to the next. */
const NOTE_ON_TOPIC = /^[^.:`]{1,60}: /;

/** A plain instruction earns its place by repetition alone: three times in the same words, or five in like ones. */
function isRepeated({ quote, features }: RankedQuote, frequency: number): boolean {
  if (!quote.leads || features.ownNames > 0.5) return false;
  const [isOften, isUnanimous] = [frequency >= 5, features.general >= 0.8];
  return NOTE_ON_TOPIC.test(quote.text) ? isOften && isUnanimous : isUnanimous || (isOften && features.general >= 0.55);
}
