import type { Amendment } from "../domain/amendment.js";
import { mean, memoize, unique } from "../domain/collections.js";
import type { Evidence } from "../domain/pattern.js";
import { isSetback, type Reflection } from "../domain/reflection.js";
import { adviceOf, evidenceOf, type Passage, passagesOf } from "../evidence/passages.js";
import type { Engine } from "../patterns/engine.js";
import { withoutReferences } from "../rules/references.js";
import { reverses, swapsObject } from "../rules/relation.js";
import { RELATED, SAME, type Similarity } from "../rules/similarity.js";
import { truncate } from "../text/format.js";
import type { Episode, Sides } from "./merges.js";
import { judge, type Observation, type Reasoned } from "./verdict.js";

/** What became of a lesson after its rule was merged. */
export interface Effect extends Reasoned {
  id: string;
  /** The episodes that brought the lesson back, and those that ended blocked or partial. */
  recurrences: Evidence[];
  setbacks: Evidence[];
  /** Null while the lesson has not come back. */
  cyclesUntilRecurrence: number | null;
}

/** A long log is followed this far past a merge. */
const AFTER = 500;

const textOf = ({ text }: Passage) => withoutReferences(text) || text;

const passagesIn = ({ reflections }: Episode) => reflections.flatMap(passagesOf);

function citedBy({ passageIds = [], evidenceIds = [] }: Amendment, reflections: readonly Reflection[]): Passage[] {
  const cited = new Set(evidenceIds);
  return reflections
    .filter(({ id }) => cited.has(id))
    .flatMap(passagesOf)
    .filter(({ id }) => passageIds.includes(id))
    .slice(-12);
}

/** An effect for each of `rules`. Comparing may take a model; the rest is arithmetic. */
export async function measureEffects(
  rules: readonly Amendment[],
  reflections: readonly Reflection[],
  engine: Engine,
  sidesOf: (rule: Amendment) => Sides,
): Promise<Effect[]> {
  const subjects = rules.map((rule) => {
    const { before, after } = sidesOf(rule);
    return { rule, before, after: after.slice(0, AFTER), evidence: citedBy(rule, reflections) };
  });
  const texts = subjects.flatMap(({ rule, before, after, evidence }) =>
    after.length ? [...wordingsOf(rule, evidence), ...[...before, ...after].flatMap(passagesIn).map(textOf)] : [],
  );
  const similarity: Similarity = texts.length ? await engine.compare(unique(texts)) : () => 0;
  return subjects.map(({ rule, before, after, evidence }) => {
    const byOutcomes = rule.supportingEvidence?.pattern?.evidence?.every(({ kind }) => kind === "worked") === true;
    const teaches = matcherFor(rule, evidence, after.length ? similarity : () => 0);
    // Following the rule and saying so is no recurrence.
    const lessonsIn = memoize((episode: Episode) =>
      passagesIn(episode).filter((passage) => (byOutcomes || !isSuccess(passage)) && teaches(passage)),
    );
    const observe = (episode: Episode) => observationOf(episode, lessonsIn(episode), rule);
    const recurrences = after.flatMap((episode) => lessonsIn(episode).slice(0, 1)).flatMap(quoted);
    const [first] = recurrences;
    // Cycles may have been renumbered since the merge, which lies just before the first episode after it.
    const mergedIn = (after[0]?.reflections[0]?.cycle ?? 0) - 1;
    return {
      id: rule.id,
      ...judge(before.map(observe), after.map(observe), byOutcomes),
      recurrences,
      setbacks: after
        .filter(isSetback)
        .flatMap((episode) =>
          passagesIn(episode)
            .filter(({ reflection }) => isSetback(reflection))
            .slice(-1),
        )
        .flatMap(quoted),
      cyclesUntilRecurrence: first ? Math.max(1, first.cycle - mergedIn) : null,
    };
  });
}

/** The rule and its evidence. Where the entries are gone from the log, the state's excerpts stand in. */
function wordingsOf({ proposedText, supportingEvidence }: Amendment, evidence: readonly Passage[]): string[] {
  return [
    proposedText,
    ...(evidence.length ? evidence.map(textOf) : (supportingEvidence?.pattern?.evidence ?? []).map(({ text }) => text)),
  ];
}

/**
 * A passage teaches the rule's lesson if it is about as close to the evidence as that is to itself. A stricter bar
 * after the merge than before it would make every rule look good.
 */
function matcherFor(
  rule: Amendment,
  evidence: readonly Passage[],
  similarity: Similarity,
): (passage: Passage) => boolean {
  const wordings = wordingsOf(rule, evidence);
  const closeness = (text: string, among: string[]) =>
    mean(
      among
        .map((other) => similarity(text, other))
        .sort((a, b) => b - a)
        .slice(0, 3),
    );
  const own = wordings
    .slice(1)
    .map((text, at, all) => closeness(text, all.toSpliced(at, 1)))
    .sort((a, b) => a - b);
  const bar = Math.min(SAME, Math.max(RELATED, 0.9 * (own[own.length >> 1] ?? 1)));
  return (passage) => {
    if (rule.passageIds?.includes(passage.id)) return true;
    const advice = adviceOf(passage);
    return (
      closeness(textOf(passage), wordings) >= bar &&
      !swapsObject(rule.proposedText, advice) &&
      !reverses(rule.proposedText, advice)
    );
  };
}

const isSuccess = ({ statements }: Passage) => statements.every(({ kind }) => kind === "worked");

function observationOf(episode: Episode, lessons: readonly Passage[], { evidenceIds = [] }: Amendment): Observation {
  const statements = episode.reflections.flatMap((each) => each.statements);
  const isOther = (passage: Passage) => !isSuccess(passage) && !lessons.some(({ id }) => id === passage.id);
  // Of an episode whose entries are gone, the state still knows whether it was evidence.
  const isGone = !episode.reflections.length;
  const wasEvidence = evidenceIds.includes(episode.id);
  return {
    recurrences: Number(isGone ? wasEvidence : lessons.length > 0),
    others: Number(isGone ? !wasEvidence : passagesIn(episode).some(isOther)),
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
