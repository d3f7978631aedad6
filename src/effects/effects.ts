import type { Amendment } from "../domain/amendment.js";
import { memoize, unique } from "../domain/collections.js";
import type { Observation } from "../domain/effect.js";
import type { Evidence } from "../domain/pattern.js";
import type { PullRecord } from "../domain/pull-request.js";
import { isSetback, type Reflection } from "../domain/reflection.js";
import type { Episode, Sides } from "../evidence/merges.js";
import { adviceOf, evidenceOf, type Passage, passagesOf } from "../evidence/passages.js";
import type { Chat } from "../models/chat.js";
import type { Engine } from "../patterns/engine.js";
import type { Similarity } from "../rules/similarity.js";
import { sourceOfRule } from "../sources/lookup.js";
import { updatedRecord } from "../sources/pulls.js";
import { truncate } from "../text/format.js";
import { adviceMatcher, comparedTexts, type Matcher, modelMatcher, type Subject, wordMatcher } from "./matchers.js";
import { FIRST_LOOK, judge, type Reasoned } from "./verdict.js";

/** What became of a lesson after its rule was merged. */
export interface Effect extends Reasoned {
  id: string;
  /** The episodes that brought the lesson back, and those that ended blocked or partial. */
  recurrences: Evidence[];
  setbacks: Evidence[];
  /** Null while the lesson has not come back. */
  cyclesUntilRecurrence: number | null;
  /** For a rule from reviews or failed runs. */
  pulls?: PullRecord;
}

/** A long log is followed this far past a merge. */
const AFTER = 500;

const passagesIn = ({ reflections }: Episode) => reflections.flatMap(passagesOf);

function citedBy({ passageIds = [], evidenceIds = [] }: Amendment, reflections: readonly Reflection[]): Passage[] {
  const cited = new Set(evidenceIds);
  return reflections
    .filter(({ id }) => cited.has(id))
    .flatMap(passagesOf)
    .filter(({ id }) => passageIds.includes(id))
    .slice(-12);
}

/** A rule that takes the place of another has that one's evidence, and starts a record of its own. */
function withPullRecord(rule: Amendment): Amendment {
  const evidence = rule.supportingEvidence?.pattern?.evidence ?? [];
  const pulls = rule.pulls ?? (evidence.length ? sourceOfRule(rule).verdicts.recordOf?.(evidence, []) : undefined);
  return pulls ? { ...rule, pulls } : rule;
}

export interface Measures {
  reflections: readonly Reflection[];
  sidesOf: (rule: Amendment) => Sides;
  engine: Engine;
  /** Judges the rules that a model found, and those that words call working. */
  chat?: Chat;
  /** The effect of a rule whose checks let commits judge it. */
  byCommits?: (rule: Amendment) => Effect | undefined;
}

/** An effect for each of `rules`. Matching may take a model; the rest is arithmetic. */
export async function measureEffects(
  rules: readonly Amendment[],
  { reflections, sidesOf, engine, chat, byCommits }: Measures,
): Promise<Effect[]> {
  const subjects = rules.map(withPullRecord).map((rule) => {
    const sides = sidesOf(rule);
    const [before, after] = [sides.before, sides.after.slice(0, AFTER)];
    return {
      rule,
      before,
      after,
      evidence: citedBy(rule, reflections),
      passages: [...before, ...after].flatMap(passagesIn),
    };
  });
  const texts = subjects.flatMap((subject) => (subject.after.length ? comparedTexts(subject) : []));
  const similarity: Similarity = texts.length ? await engine.compare(unique(texts)) : () => 0;
  const measure = async (subject: Subject & Sides): Promise<Effect> => {
    const { rule, after } = subject;
    const counted = byCommits?.(rule);
    if (counted) {
      // Harm shows in outcomes, which commits do not have.
      const own = effectOf(subject, { teaches: () => false, isBlind: true });
      return own.verdict === "harmful" ? own : counted;
    }
    if (sourceOfRule(rule).lessons.confidenceOfOwn) return effectOf(subject, adviceMatcher(rule));
    // With nothing to compare it with, the evidence needs no test.
    if (!after.length)
      return effectOf(subject, { teaches: ({ id }) => rule.passageIds?.includes(id) === true, isBlind: false });
    const needsModel =
      rule.supportingEvidence?.pattern?.judgement !== undefined || rule.effect?.matchedBy !== undefined;
    const words = wordMatcher(subject, similarity);
    const byWords = effectOf(subject, needsModel ? { ...words, isBlind: true } : words);
    // Words may miss a lesson that came back in others, so a model has the last word on good news.
    if (!chat || after.length < FIRST_LOOK || !(needsModel || byWords.verdict === "working")) return byWords;
    const byModel = await modelMatcher(subject, chat);
    return byModel ? { ...effectOf(subject, byModel), matchedBy: chat.name } : byWords;
  };
  const effects: Effect[] = [];
  for (const subject of subjects) effects.push(await measure(subject));
  return effects;
}

function effectOf({ rule, before, after }: Subject & Sides, matcher: Matcher): Effect {
  const byOutcomes = rule.supportingEvidence?.pattern?.evidence?.every(({ kind }) => kind === "worked") === true;
  // Following the rule and saying so is no recurrence.
  const lessonsIn = memoize((episode: Episode) =>
    passagesIn(episode).filter((passage) => (byOutcomes || !isSuccess(passage)) && matcher.teaches(passage)),
  );
  const observe = (episode: Episode) => observationOf(episode, lessonsIn(episode), rule);
  const recurrences = after.flatMap((episode) => lessonsIn(episode).slice(0, 1)).flatMap(quoted);
  return {
    id: rule.id,
    ...judge(before.map(observe), after.map(observe), byOutcomes, matcher.isBlind, sourceOfRule(rule)),
    ...(rule.pulls && { pulls: updatedRecord(rule.pulls, { before, after }, observe) }),
    recurrences,
    setbacks: after
      .filter(isSetback)
      .flatMap((episode) =>
        passagesIn(episode)
          .filter(({ reflection }) => isSetback(reflection))
          .slice(-1),
      )
      .flatMap(quoted),
    cyclesUntilRecurrence: cyclesUntil(recurrences[0], after),
  };
}

/** A pull request counts as a cycle. */
function cyclesUntil(recurrence: Evidence | undefined, after: readonly Episode[]): number | null {
  if (!recurrence) return null;
  if (recurrence.pull !== undefined) return after.findIndex(({ pull }) => pull === recurrence.pull) + 1;
  // Cycles may have been renumbered since the merge, which lies just before the first episode after it.
  return Math.max(1, recurrence.cycle - (after[0]?.reflections[0]?.cycle ?? 0) + 1);
}

const isSuccess = ({ statements }: Passage) => statements.every(({ kind }) => kind === "worked");

function observationOf(episode: Episode, lessons: readonly Passage[], rule: Amendment): Observation {
  const statements = episode.reflections.flatMap((each) => each.statements);
  const isOther = (passage: Passage) => !isSuccess(passage) && !lessons.some(({ id }) => id === passage.id);
  // Of an episode whose entries are gone, the state still knows whether it was evidence.
  const wasEvidence = rule.evidenceIds?.includes(episode.id) === true;
  const isGone = !episode.reflections.length && episode.pull === undefined;
  const canGoQuiet = sourceOfRule(rule).verdicts.quiet !== undefined;
  const known = episode.recorded ?? (isGone ? { raised: wasEvidence, others: !wasEvidence } : undefined);
  return {
    recurrences: Number(known?.raised ?? lessons.length > 0),
    others: Number(canGoQuiet && (known?.others ?? passagesIn(episode).some(isOther))),
    rated: Number(episode.outcome !== null),
    setbacks: Number(isSetback(episode)),
    statements: statements.length,
    worked: statements.filter(({ kind }) => kind === "worked").length,
  };
}

const quoted = (passage: Passage): Evidence[] =>
  passage.statements
    .slice(0, 1)
    .map((first) => evidenceOf(passage, { ...first, text: truncate(adviceOf(passage), 500) }));
