import { byFrequency, groupBy, maxBy, round } from "../domain/collections.js";
import type { Evidence, Pattern, PatternFlag, PatternType } from "../domain/pattern.js";
import type { StatementKind } from "../domain/reflection.js";
import { episodeCount } from "../evidence/episodes.js";
import { adviceOf, evidenceOf, type Passage } from "../evidence/passages.js";
import { alternativesIn, rankQuotes } from "../rules/choice.js";
import type { Quote } from "../rules/quotes.js";
import { lessonsOf } from "../sources/lookup.js";
import { wasRedacted } from "../text/clean.js";
import { confidenceOf } from "./confidence.js";
import type { Group, GroupReading } from "./engine.js";
import { patternId } from "./identity.js";
import { shiftConfidence, type Turn } from "./shifts.js";
import { isSystemic } from "./systemic.js";
import type { ChoiceWeights } from "./worth.js";

const has = (passage: Passage, kind: StatementKind) => passage.statements.some((statement) => statement.kind === kind);

/** Gives a group its one type, or undefined if it is no pattern. */
export function patternOf(group: Group, turn: Turn | undefined, weights: ChoiceWeights): Pattern | undefined {
  const { passages, reading } = group;
  const inOrder = passages.toSorted((a, b) => a.reflection.order - b.reflection.order);
  const episodesIn = (some: readonly Passage[]) => episodeCount(some.map(({ reflection }) => reflection));
  const count = (kind: StatementKind) => episodesIn(passages.filter((passage) => has(passage, kind)));
  const evidence = [...groupBy(inOrder, ({ reflection }) => reflection.episode).values()].flatMap(clearestOf);
  const roles = byFrequency(evidence.map(({ role }) => role));
  const frequency = episodesIn(passages);
  const onlySuccesses = count("improve") + count("lesson") === 0;

  const rows: [PatternType, boolean][] = [
    ["cross_role", roles.length >= 3],
    ["outcome_shift", turn !== undefined && frequency >= 2],
    ["repeated_mistake", count("improve") >= 3],
    ["consistent_success", count("worked") >= 5],
    ["recurring_lesson", frequency >= 3 && (!onlySuccesses || reading !== undefined)],
  ];
  const type = rows.find(([, fits]) => fits)?.[0];
  if (!type) return undefined;
  const enough = type === "consistent_success" || onlySuccesses ? 7 : 5;
  const shift = type === "outcome_shift" && turn ? shiftConfidence(turn) : 0;
  const ranked = rankQuotes(passages, weights.quote);
  const quote = ranked[0]?.quote;
  const systemic = isSystemic(passages);
  const confidence = confidenceOf(group, ranked, { frequency, enough, shift }, weights);
  const quoted = alternativesIn(ranked);
  const others = inOrder.map(({ id }) => id).filter((id) => !evidence.some(({ passageId }) => passageId === id));
  const pattern: Pattern = {
    id: patternId(evidence[0]?.passageId ?? ""),
    type,
    text: quote?.statement.text ?? passages[0]?.text ?? "",
    frequency,
    roles,
    cycles: evidence.map(({ cycle }) => cycle),
    // Rounded down, so that rounding never gets a pattern proposed.
    confidence: Math.floor(round(confidence, 6) * 100 + 1e-6) / 100,
    proposedAmendment: reading?.rule ?? quote?.text ?? "",
    alternatives:
      reading?.rule && quote?.fit && quote.text !== reading.rule ? [quote.text, ...quoted].slice(0, 3) : quoted,
    evidence,
    ...(reading && others.length > 0 && { otherPassageIds: others }),
    flags: flagsOf(reading, quote, systemic),
    judgement: reading?.judgement,
    ...(systemic && { systemic }),
  };
  const [first] = passages;
  const ofOwn = first && lessonsOf(first).confidenceOfOwn?.(passages);
  if (!first || ofOwn === undefined) return pattern;
  const advice = adviceOf(first);
  const { remedy, flag } = first.reflection;
  const flags = flag ? [flag] : [];
  return { ...pattern, text: advice, proposedAmendment: advice, confidence: ofOwn, flags, alternatives: [], remedy };
}

function flagsOf(reading: GroupReading | undefined, quote: Quote | undefined, systemic: boolean): PatternFlag[] {
  if (reading?.fault !== undefined)
    return [{ type: "failed-checks", detail: `the rule from ${reading.judgement.by} ${reading.fault}` }];
  // A systemic failure is proposed in the validator's words, whatever their grammar and whatever a model thinks.
  if (reading?.rule !== undefined || (systemic && quote && !wasRedacted(quote.text))) return [];
  if (reading)
    return [
      { type: "not-worth-a-rule", detail: `${reading.judgement.by} sees no rule in it: ${reading.judgement.why}` },
    ];
  return quote?.fit ? [] : [{ type: "needs-wording", detail: "no passage of its entries can stand as a rule" }];
}

/** An episode counts once, by the statement that says most plainly what to do. */
function clearestOf(own: Passage[]): Evidence[] {
  const statements = own.flatMap((passage) => passage.statements.map((statement) => ({ passage, statement })));
  const best = maxBy(
    statements,
    ({ statement, passage }) =>
      (statement.advice ? 2 : statement.kind === "worked" ? 0 : 1) +
      (lessonsOf(passage).isStronger?.(passage.reflection) ? 0.5 : 0),
  );
  return best ? [evidenceOf(best.passage, best.statement)] : [];
}
