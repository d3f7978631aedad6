import { sum } from "../domain/collections.js";
import { BEFORE, type Judgement, LAST_LOOK, type Observation, type Tally, type Verdict } from "../domain/effect.js";
import { JOURNAL } from "../sources/lookup.js";
import type { Source, Terms } from "../sources/source.js";
import { plural } from "../text/format.js";
import { chanceOfExcess } from "./exact-test.js";

export const FIRST_LOOK = 20;
/** Strict, because the test is repeated at every retro. */
const ALPHA = 0.01;

export interface Reasoned extends Judgement {
  explanation: string;
  /** How many more episodes could settle it, if any number could. */
  moreNeeded: number | null;
}

/** What the test needs to know of where its episodes come from. */
export interface Wording {
  terms: Pick<Terms, "unit" | "counts">;
  verdicts: Pick<Source["verdicts"], "quiet">;
}

function tally(observations: readonly Observation[]): Tally {
  const total = (key: keyof Observation) => sum(observations.map((each) => each[key]));
  return {
    reflections: observations.length,
    recurrences: total("recurrences"),
    others: total("others"),
    rated: total("rated"),
    setbacks: total("setbacks"),
    statements: total("statements"),
    worked: total("worked"),
  };
}

/** Lessons come in bursts: one task teaches the same thing several times running. Three in a row count as two. */
function independentHits(observations: readonly Observation[]): { hits: number; size: number } {
  const echoes = observations.filter(
    (_, at) => at >= 2 && [0, 1, 2].every((back) => observations[at - back]?.recurrences),
  ).length;
  const all = sum(observations.map(({ recurrences }) => recurrences));
  // A lesson that fills most of the log is no burst within it.
  const dropped = all * 2 > observations.length ? 0 : echoes;
  return { hits: all - dropped, size: observations.length - dropped };
}

/** The first verdict that fits. A rule that came from successes is judged by outcomes alone. `isBlind` says that recurrences may have gone unseen. */
export function judge(
  earlier: readonly Observation[],
  later: readonly Observation[],
  byOutcomes: boolean,
  isBlind = false,
  { terms, verdicts: { quiet } }: Wording = JOURNAL,
): Reasoned {
  const [before, after, tested] = [tally(earlier.slice(-BEFORE)), tally(later), tally(later.slice(0, LAST_LOOK))];
  const is = (verdict: Verdict, explanation: string, moreNeeded: number | null = null) => ({
    verdict,
    before,
    after,
    explanation,
    moreNeeded,
  });
  const count = after.reflections;
  if (count < FIRST_LOOK)
    return is(
      "too-early",
      `${plural(count, terms.unit)} since the merge; a verdict needs ${FIRST_LOOK}.`,
      FIRST_LOOK - count,
    );

  const outcomes = `Blocked or partial: ${before.setbacks} of ${before.rated} before, ${tested.setbacks} of ${tested.rated} after`;
  if (chanceOfExcess(tested.setbacks, tested.rated, before.setbacks, before.rated) <= ALPHA) {
    return is("harmful", `${outcomes}. That rise is beyond chance, though the rule may not be its cause.`);
  }
  const settling = (hits: number, size: number, seen: number, looked: number) => {
    for (let more = 1; tested.reflections + more <= LAST_LOOK; more++)
      if (chanceOfExcess(hits, size, seen, looked + more) <= ALPHA) return more;
    return null;
  };
  const unclear = (why: string, more: number | null) =>
    is(
      "unclear",
      `${why} ${more ? `${plural(more, `more ${terms.unit}`)} without it could settle this.` : `More ${terms.unit}s cannot settle this.`}`,
      more,
    );
  if (byOutcomes) {
    if (chanceOfExcess(before.setbacks, before.rated, tested.setbacks, tested.rated) <= ALPHA)
      return is("working", `${outcomes}. That fall is beyond chance, though no proof of cause.`);
    return unclear(
      tested.rated ? `${outcomes}, which chance explains.` : "The log records no outcomes to judge it by.",
      settling(before.setbacks, before.rated, tested.setbacks, tested.rated),
    );
  }

  const seen = terms.counts(
    { hits: before.recurrences, of: before.reflections },
    { hits: after.recurrences, of: count },
  );
  const { hits, size } = independentHits(earlier.slice(-BEFORE));
  const rate = before.recurrences / Math.max(1, before.reflections);
  const keepsUp = after.recurrences >= 0.75 * rate * count;
  const fell = !keepsUp && chanceOfExcess(hits, size, tested.recurrences, tested.reflections) <= ALPHA;
  const usualOthers = (0.4 * before.others * tested.reflections) / Math.max(1, before.reflections);
  const silence = quiet && tested.others < Math.max(quiet.leastOthers, usualOthers) ? quiet.text : undefined;
  if (isBlind && !(after.recurrences >= 3 && keepsUp))
    return is(
      "unclear",
      "The lesson may be worded too differently each time to be counted by its words. A chat model can judge it.",
    );
  if (fell && !silence) return is("working", `${seen}. That fall is beyond chance, though no proof of cause.`);
  if (after.recurrences >= 3 && keepsUp) return is("ignored", `${seen}. The rule has not stopped it.`);
  if (fell && silence) return is("unclear", `${seen}, but ${silence}.`);
  return unclear(`${seen}, which chance can explain.`, settling(hits, size, tested.recurrences, tested.reflections));
}
