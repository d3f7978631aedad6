import { groupBy, unique } from "../domain/collections.js";
import type { Pattern, PatternFlag } from "../domain/pattern.js";
import type { RemarkFacts } from "../domain/pull-request.js";
import type { Reflection } from "../domain/reflection.js";
import { adviceOf, type Lookback, type Passage, passagesOf } from "../evidence/passages.js";
import { plural, truncate } from "../text/format.js";
import { patternOf } from "./classify.js";
import type { Engine, Group } from "./engine.js";
import { withFlag } from "./flags.js";
import type { ChoiceWeights } from "./worth.js";

/** More than the newest 300 pull requests usually have. An export of years is cut to this. */
const NEWEST_REMARKS = 1500;
/** A lesson is stale if it was raised on none of the last so many pull requests that have a remark. */
const RECENT_PULLS = 100;

/** What reviewers keep asking for. */
export async function inReviews(
  remarks: readonly Reflection[],
  lookback: Lookback,
  group: Engine["group"],
  weights: ChoiceWeights,
): Promise<Pattern[]> {
  if (!remarks.length) return [];
  const window = lookback === "all" ? remarks : remarks.slice(-(lookback ?? NEWEST_REMARKS));
  const recent = new Set(unique(remarks.map(({ pull }) => pull).reverse()).slice(0, RECENT_PULLS));
  const stale = { type: "stale", detail: `none of the last ${RECENT_PULLS} reviewed pull requests had it` } as const;
  return (await group(window.flatMap(passagesOf))).flatMap((each) => {
    const pattern = supportedPattern(each, weights);
    if (!pattern) return [];
    const isFresh = pattern.evidence.some(({ pull }) => recent.has(pull));
    return withFlag(withFlag(pattern, isFresh ? undefined : stale), notFollowed(each));
  });
}

/** A pattern rests on the remarks that nothing casts doubt on. If those make none, all of them make one to watch. */
function supportedPattern(group: Group, weights: ChoiceWeights): Pattern | undefined {
  const passages = group.passages.filter(({ reflection }) => !reflection.remark?.doubt);
  const supported = patternOf({ ...group, passages }, undefined, weights);
  if (supported) return supported;
  const watched = patternOf(group, undefined, weights);
  return watched && withFlag(watched, unconfirmed(group));
}

function unconfirmed({ passages }: Group): PatternFlag {
  const pullsWith = (doubt: RemarkFacts["doubt"]) =>
    unique(passages.flatMap(({ reflection }) => (reflection.remark?.doubt === doubt ? [reflection.pull] : []))).length;
  const [answered, votedDown] = [pullsWith("answered"), pullsWith("voted-down")];
  const reasons = [
    answered > 0 && `on ${plural(answered, "pull request")} it was answered, and nothing shows that it was acted on`,
    votedDown > 0 && `on ${plural(votedDown, "pull request")} it got more thumbs down than up`,
  ];
  return { type: "unconfirmed", detail: reasons.filter(Boolean).join("; ") };
}

/** Reviewers need not cite a rule each time. Once in a large group may be a remark that strayed into it. */
function notFollowed({ passages }: Group): PatternFlag | undefined {
  const cited = passages.flatMap(({ reflection: { remark } }) => remark?.cites ?? (remark?.appeals ? "" : []));
  if (cited.length * 5 < passages.length) return undefined;
  const quoted = cited.findLast(Boolean);
  const rule = quoted ? ` ("${truncate(quoted, 120)}")` : "";
  return {
    type: "not-followed",
    detail: `reviewers cite a rule that is written already${rule}; a copy would not help`,
  };
}

/** The checks that keep failing. One command is one lesson, so nothing is left to judge. */
export function inFailedRuns(failures: readonly Reflection[], weights: ChoiceWeights): Pattern[] {
  const byAdvice = groupBy<Passage, string>(failures.flatMap(passagesOf), adviceOf);
  return [...byAdvice].flatMap(([advice, passages]) => {
    const pattern = patternOf({ passages, tightness: 1 }, undefined, weights);
    const confidence = Math.min(95, 65 + 5 * passages.length) / 100;
    return pattern ? { ...pattern, proposedAmendment: advice, confidence, flags: [], alternatives: [] } : [];
  });
}
