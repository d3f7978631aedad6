import type { Amendment } from "../domain/amendment.js";
import { mean, unique } from "../domain/collections.js";
import type { Evidence } from "../domain/pattern.js";
import { isSetback, type Reflection } from "../domain/reflection.js";
import { adviceOf, type Passage, passagesOf } from "../evidence/passages.js";
import type { Engine } from "../patterns/engine.js";
import { withoutReferences } from "../rules/references.js";
import { reverses, swapsObject } from "../rules/relation.js";
import { RELATED, SAME, type Similarity } from "../rules/similarity.js";
import { truncate } from "../text/format.js";
import { BEFORE, judge, type Observation, type Reasoned } from "./verdict.js";

/** What became of a lesson after its rule was merged. */
export interface Effect extends Reasoned {
  id: string;
  /** The reflections that brought the lesson back, and those that ended blocked or partial. */
  recurrences: Evidence[];
  setbacks: Evidence[];
  /** Null while the lesson has not come back. */
  cyclesUntilRecurrence: number | null;
}

/** A long log is followed this far past a merge. */
const AFTER = 500;

const textOf = ({ text }: Passage) => withoutReferences(text) || text;

function sidesOf(
  { appliedCycle = Infinity, proposedBy, supportingEvidence, passageIds = [], evidenceIds = [] }: Amendment,
  reflections: readonly Reflection[],
) {
  const concerned =
    supportingEvidence?.pattern?.type === "cross_role" || !proposedBy
      ? reflections
      : reflections.filter(({ role }) => role === proposedBy);
  const cited = new Set(evidenceIds);
  return {
    before: concerned.filter(({ cycle }) => cycle <= appliedCycle).slice(-BEFORE),
    after: concerned.filter(({ cycle }) => cycle > appliedCycle).slice(0, AFTER),
    evidence: reflections
      .filter(({ id }) => cited.has(id))
      .flatMap(passagesOf)
      .filter(({ id }) => passageIds.includes(id))
      .slice(-12),
  };
}

/** An effect for each of `rules`. Comparing may take a model; the rest is arithmetic. */
export async function measureEffects(
  rules: readonly Amendment[],
  reflections: readonly Reflection[],
  engine: Engine,
): Promise<Effect[]> {
  const subjects = rules.map((rule) => ({ rule, ...sidesOf(rule, reflections) }));
  const texts = subjects.flatMap(({ rule, before, after, evidence }) =>
    after.length ? [...wordingsOf(rule, evidence), ...[...before, ...after].flatMap(passagesOf).map(textOf)] : [],
  );
  const similarity: Similarity = texts.length ? await engine.compare(unique(texts)) : () => 0;
  return subjects.map(({ rule, before, after, evidence }) => {
    const byOutcomes = rule.supportingEvidence?.pattern?.evidence?.every(({ kind }) => kind === "worked") === true;
    const teaches = matcherFor(rule, evidence, after.length ? similarity : () => 0);
    // Following the rule and saying so is no recurrence.
    const lessonIn = (reflection: Reflection) =>
      passagesOf(reflection).find((passage) => (byOutcomes || !isSuccess(passage)) && teaches(passage));
    const lessons = new Map([...before, ...after].map((reflection) => [reflection, lessonIn(reflection)]));
    const observe = (reflection: Reflection) => observationOf(reflection, lessons.get(reflection));
    const recurrences = after.flatMap((reflection) => lessons.get(reflection) ?? []).map(evidenceOf);
    const [first] = recurrences;
    return {
      id: rule.id,
      ...judge(before.map(observe), after.map(observe), byOutcomes),
      recurrences,
      setbacks: after
        .filter(isSetback)
        .flatMap((reflection) => passagesOf(reflection).slice(-1))
        .map(evidenceOf),
      cyclesUntilRecurrence: first ? first.cycle - (rule.appliedCycle ?? 0) : null,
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

function observationOf(reflection: Reflection, lesson: Passage | undefined): Observation {
  return {
    recurrences: Number(lesson !== undefined),
    others: Number(passagesOf(reflection).some((passage) => passage.id !== lesson?.id && !isSuccess(passage))),
    rated: Number(reflection.outcome !== null),
    setbacks: Number(isSetback(reflection)),
    statements: reflection.statements.length,
    worked: reflection.statements.filter(({ kind }) => kind === "worked").length,
  };
}

function evidenceOf(passage: Passage): Evidence {
  const { id, role, cycle, outcome, file, commit, line: entryLine } = passage.reflection;
  const { kind = "lesson", line = entryLine } = passage.statements[0] ?? {};
  return {
    id,
    passageId: passage.id,
    role,
    cycle,
    outcome,
    kind,
    file,
    line,
    commit,
    text: truncate(adviceOf(passage), 500),
  };
}
