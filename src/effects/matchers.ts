import { z } from "zod";
import type { Amendment } from "../domain/amendment.js";
import { mean, uniqueBy } from "../domain/collections.js";
import { adviceOf, type Passage } from "../evidence/passages.js";
import type { Chat } from "../models/chat.js";
import { askJson } from "../models/json.js";
import { inParts, noteOf, shownNotes } from "../patterns/reading/notes.js";
import { withoutReferences } from "../rules/references.js";
import { reverses, swapsObject } from "../rules/relation.js";
import { RELATED, SAME, type Similarity } from "../rules/similarity.js";
import { sourceOfRule } from "../sources/lookup.js";

/** Tells which passages teach a rule's lesson. One serves both sides of the merge. */
export interface Matcher {
  teaches(passage: Passage): boolean;
  /** It misses most of the rule's own evidence, so that it finds nothing later means nothing. */
  isBlind: boolean;
}

/** A rule, with the passages that it came from and those that it is judged by. */
export interface Subject {
  rule: Amendment;
  evidence: Passage[];
  passages: Passage[];
}

const plainOf = ({ text }: Passage) => withoutReferences(text) || text;

/** Where the entries are gone from the log, the state's excerpts stand in. */
const wordingsOf = ({ rule, evidence }: Subject) =>
  evidence.length ? evidence.map(plainOf) : (rule.supportingEvidence?.pattern?.evidence ?? []).map(({ text }) => text);

export const comparedTexts = (subject: Subject): string[] => [
  subject.rule.proposedText,
  ...wordingsOf(subject),
  ...subject.passages.map(plainOf),
];

/**
 * A passage teaches the lesson if it is about as close to the evidence as that is to itself. The evidence has to pass
 * the same test, against the rest of it: to count it unseen would make every rule look good.
 */
export function wordMatcher(subject: Subject, similarity: Similarity): Matcher {
  const { rule, evidence } = subject;
  const wordings = wordingsOf(subject);
  const closeness = (text: string, among: string[]) =>
    mean(
      among
        .map((other) => similarity(text, other))
        .sort((a, b) => b - a)
        .slice(0, 3),
    );
  const own = wordings.map((text, at) => closeness(text, wordings.toSpliced(at, 1))).sort((a, b) => a - b);
  const bar = Math.min(SAME, Math.max(RELATED, 0.9 * (own[own.length >> 1] ?? 1)));
  const isClose = (text: string, at: number) =>
    closeness(text, [rule.proposedText, ...(at < 0 ? wordings : wordings.toSpliced(at, 1))]) >= bar;
  return {
    teaches(passage) {
      const advice = adviceOf(passage);
      const at = evidence.findIndex(({ id }) => id === passage.id);
      return (
        isClose(plainOf(passage), at) && !swapsObject(rule.proposedText, advice) && !reverses(rule.proposedText, advice)
      );
    },
    isBlind: wordings.filter(isClose).length * 2 < wordings.length,
  };
}

/** A source that words its own rules gives a lesson in the same words each time, whatever a person made of the rule. */
export function adviceMatcher({ pulls, supportingEvidence }: Amendment): Matcher {
  const chores = supportingEvidence?.pattern?.remedy?.chores;
  if (chores) {
    const teaches = ({ reflection }: Passage) => chores.some((chore) => reflection.remedy?.chores?.includes(chore));
    return { teaches, isBlind: false };
  }
  const advice = pulls?.check ?? supportingEvidence?.pattern?.text;
  return { teaches: (passage) => adviceOf(passage) === advice, isBlind: false };
}

const INSTRUCTIONS = `Say which notes teach the lesson of "rule", in any words: they tell of the mistake that it is against, or give the same advice. A note that is only on the same topic does not count.
Answer with JSON alone: {"notes": [numbers]}.`;

const shape = z.object({ notes: z.array(z.int()) });

/** Has a model read both sides, without being told where the merge lies. Undefined unless it answers for all. */
export async function modelMatcher(subject: Subject, chat: Chat): Promise<Matcher | undefined> {
  const { room } = chat;
  const instructions = `${sourceOfRule(subject.rule).lessons.forModel.writers} ${INSTRUCTIONS}`;
  const matched = new Set<string>();
  for (const notes of inParts(
    uniqueBy(subject.passages, ({ id }) => id).map((each) => noteOf(each)),
    0.95 * room,
  )) {
    const data = { rule: subject.rule.proposedText, episodes: shownNotes(notes) };
    const numbers = await askJson(chat, { instructions, data, shape, accept: (answer) => answer.notes });
    if (chat.room < room) return modelMatcher(subject, chat);
    if (!numbers) return undefined;
    for (const number of numbers) for (const { id } of notes[number - 1]?.passages ?? []) matched.add(id);
  }
  const shown = subject.evidence.filter(({ id }) => subject.passages.some((passage) => passage.id === id));
  return {
    teaches: ({ id }) => matched.has(id),
    isBlind: shown.filter(({ id }) => matched.has(id)).length * 2 < shown.length,
  };
}
