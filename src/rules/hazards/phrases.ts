import type { ReadWord } from "./clauses.js";
import { verbOf } from "./verbs.js";
import {
  AUXILIARIES,
  CONJUNCTIONS,
  DETERMINERS,
  isMark,
  isPlural,
  PREPOSITIONS,
  setOf,
  SUBORDINATORS,
  type Word,
} from "./words.js";

/** A noun with what stands before it. "The slow test files" is about files. */
export interface Phrase {
  head: string;
  written: string;
  modifiers: string[];
  /** The place of the first word after it. */
  end: number;
}

const ADVERBS = setOf(`again altogether anyway early first here instead just later never next not now rather that there
  too twice whatever yourself`);
/** "The lint step" is the lint, and "the value of the token" is the token. */
const TRANSPARENT = setOf(`case cases content contents error errors failure failures gate gates job jobs phase pipeline
  process requirement requirements rest result results run runs stage step steps string suite suites value values
  warning warnings`);
const LONGEST = 8;

const endsPhrase = (word: Word) =>
  isMark(word) ||
  /^(?:[|&]|-\w|--)/.test(word.text) ||
  /...ly$|^using$/.test(word.prose) ||
  [PREPOSITIONS, CONJUNCTIONS, SUBORDINATORS, AUXILIARIES, ADVERBS].some((each) => each.has(word.prose));

/** A plural qualifies no further noun, so "tests marked slow" is about tests. "AWS" and "the user's" are no plurals. */
const closesPhrase = ({ prose, written }: Word, next: string) =>
  isPlural(prose) && /[a-z]s$/.test(written) && !TRANSPARENT.has(next) && next !== "of" && next !== "file";

export function phraseAt(words: readonly Word[], start: number): Phrase {
  const own: Word[] = [];
  let end = start;
  for (const word of words.slice(start, start + LONGEST)) {
    const isEmpty = own.every(({ text }) => TRANSPARENT.has(text));
    const leadsOn = isEmpty && end > start && word.prose === "of";
    const opens = DETERMINERS.has(word.prose) || (end === start && word.prose === "that");
    if (opens ? own.length > 0 : endsPhrase(word) && !leadsOn) break;
    end++;
    if (leadsOn) own.length = 0;
    else if (!opens) own.push(word);
    if (!opens && closesPhrase(word, words[end]?.prose ?? "")) break;
  }
  const head = own.findLast(({ text }) => !TRANSPARENT.has(text));
  const modifiers = own.slice(0, head ? own.indexOf(head) : 0).map(({ text }) => text);
  return { head: head?.text ?? "", written: head?.written ?? "", modifiers, end };
}

/** The objects of a verb, from the word after it: each of "the docs, the lint and the tests", or what "it" stands for. */
export function objectsAt(words: readonly ReadWord[], start: number): Phrase[] {
  const pronoun = words[start]?.prose;
  if (pronoun === "it" || pronoun === "them")
    return antecedentsOf(words, start).map((each) => ({ ...each, end: start + 1 }));
  let last = phraseAt(words, start);
  const objects = [last];
  const joins = (at: number) => /^(?:and|or|,)$/.test(words[at]?.prose ?? "");
  while (last.head && joins(last.end) && objects.length < 4) {
    const from = last.end + (joins(last.end + 1) ? 2 : 1);
    const first = words[from]?.prose ?? "";
    last = phraseAt(words, from);
    // "…and review the diff" and "…and fix tests" are further orders.
    const isNoun = DETERMINERS.has(first) || (!last.modifiers.length && !verbOf(first));
    const next = words[last.end];
    if (!isNoun || (next && (DETERMINERS.has(next.prose) || AUXILIARIES.has(next.prose)))) break;
    objects.push(last);
  }
  return objects;
}

/** The subject of the clause before, which is what a pronoun most often stands for. */
function antecedentsOf(words: readonly ReadWord[], at: number): Phrase[] {
  const start = words[at - 1]?.clause ?? 0;
  const before = words.slice(Math.max(0, start - 20), start).findLast((word) => !endsPhrase(word));
  if (!before) return [];
  const subject = phraseAt(words, before.clause);
  const { modifiers, end } = subject;
  // In "the hook rejects" and "a test fails", what looked like a plural is the verb.
  const last = modifiers.at(-1);
  return last !== undefined && words[at]?.prose === "it" && isPlural(subject.head)
    ? [{ head: last, written: last, modifiers: modifiers.slice(0, -1), end }]
    : [subject];
}
