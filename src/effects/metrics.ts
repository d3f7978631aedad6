import { type Amendment, isLiveRule, proposalsIn, type State } from "../domain/amendment.js";
import { mean, round, sum } from "../domain/collections.js";
import type { Judgement, Tally } from "../domain/effect.js";
import { JOURNAL, sourceOfRule } from "../sources/lookup.js";
import { plural } from "../text/format.js";
import { hasVerdict, isCountable, isFor } from "./check-history.js";

export interface Metric {
  /** Null while it cannot be measured. */
  value: number | null;
  target: string;
  /** The value in words with what it rests on, or why there is none. */
  text: string;
  /** The two parts of `text`. Without a value there is no figure. */
  figure?: string;
  basis: string;
}

export interface Metrics {
  /** The change since the merges: -0.8 is 80% fewer. */
  repeatMistakeRate: Metric;
  approvalRate: Metric;
  effectiveness: Metric;
  /** In cycles. */
  timeToDetection: Metric;
}

const percent = (share: number) => `${Math.round(100 * share)}%`;

function metric(target: string, value: number, [figure, basis]: [string, string], missing: string): Metric {
  if (Number.isFinite(value)) return { value: round(value), target, text: `${figure} ${basis}`, figure, basis };
  const text = `not measurable yet: ${missing}`;
  return { value: null, target, text, basis: text };
}

/** From the verdicts that the state keeps, or from `current` ones for the rules that are in force. */
export function metricsOf(state: State, current: readonly (Judgement & { id: string })[] = []): Metrics {
  const amendments = proposalsIn(state);
  // A check for a rule of ours would count that rule twice.
  const speaksForItself = ({ check }: Amendment) =>
    !check || (isCountable(check) && !amendments.some((rule) => isLiveRule(rule) && isFor(check, rule, amendments)));
  const judged = amendments
    .filter(speaksForItself)
    .flatMap((each) => (hasVerdict(each) ? current.find(({ id }) => id === each.id) : undefined) ?? each.effect ?? [])
    .filter(({ verdict }) => verdict !== "too-early");
  // Each rule is compared with its own earlier rate, since rules differ in how long they have been followed.
  const comparable = judged.filter(({ before }) => before.recurrences);
  const expected = sum(
    comparable.map(({ before, after }) => (before.recurrences / before.reflections) * after.reflections),
  );
  const change = sum(comparable.map(({ after }) => after.recurrences)) / expected - 1;

  const applied = amendments.filter((each) => each.appliedCycle !== undefined || each.status === "approved");
  const approved = applied.filter(({ unreviewed }) => !unreviewed).length;
  const decided = approved + amendments.filter(({ status }) => status === "rejected" || status === "expired").length;
  const working = judged.filter(({ verdict }) => verdict === "working").length;
  const clear = judged.filter(({ verdict }) => verdict !== "unclear").length;
  const delays = amendments.flatMap((amendment) => {
    const { proposedCycle, supportingEvidence, purpose } = amendment;
    if (sourceOfRule(amendment) !== JOURNAL) return [];
    const emerged = supportingEvidence?.pattern?.cycles?.slice(0, 3).at(-1);
    return proposedCycle === undefined || emerged === undefined || purpose ? [] : [proposedCycle - emerged];
  });
  const delay = delays.length ? mean(delays) : NaN;
  return {
    repeatMistakeRate: metric(
      "-80%",
      change,
      [
        `${change > 0 ? "+" : ""}${percent(change)}`,
        `over ${plural(comparable.length, "rule")}; some fall is expected with any rule`,
      ],
      "no rule has had 20 episodes since its merge",
    ),
    approvalRate: metric(
      "over 70%",
      approved / decided,
      [percent(approved / decided), `(${approved} of ${decided} decided)`],
      "no proposal has been decided",
    ),
    effectiveness: metric(
      "over 80%",
      working / clear,
      [percent(working / clear), `(${working} of ${plural(clear, "clear verdict")}; ${judged.length - clear} unclear)`],
      "no rule has a clear verdict",
    ),
    timeToDetection: metric(
      "under 5 cycles",
      delay,
      [plural(round(delay, 1), "cycle"), "from a lesson's third sighting to its proposal"],
      amendments.length ? "nothing has been proposed from a log" : "nothing has been proposed",
    ),
  };
}

const shares = (before: Tally, after: Tally, part: keyof Tally, whole: keyof Tally) => ({
  before: before[whole] ? round(before[part] / before[whole]) : null,
  after: after[whole] ? round(after[part] / after[whole]) : null,
});

/** The share of outcomes that were blocked or partial, and of statements that say what worked. */
export const sharesOf = ({ before, after }: Judgement) => ({
  setbackShare: shares(before, after, "setbacks", "rated"),
  workedShare: shares(before, after, "worked", "statements"),
});
