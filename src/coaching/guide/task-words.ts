import { sum, unique } from "../../domain/collections.js";
import { spansOf } from "../../text/code-spans.js";
import { tokensOf } from "../../text/tokens.js";
import { baseOf, isOftenNoun, isVerb } from "../../text/verbs.js";

/** The terms of a task, each with its weight. */
export type TaskWords = ReadonlyMap<string, number>;

const WORD = /[\p{L}\p{M}\p{N}_]+/gu;
const MOST_WORDS = 80;
/** Every project adds, fixes and updates. It is the things that tell what a task is about. */
const VERB = 0.5;
/** A name from the code tells the most: one in backticks, or with an inner capital, an underscore or a digit. */
const NAME = 1.4;
const NAME_LIKE = /\p{L}\p{Lu}|[_\d]/u;
const IN_NOUN_PHRASE = /\b(?:an?|the|new|all|every) ((?:[\w-]+ ){0,2}?)$/i;

const isVerbForm = (word: string) =>
  isVerb(word) || isVerb(word.replace(/s$/, "")) || Boolean(baseOf(word, "ed") ?? baseOf(word, "ing"));

function isNounAfter(before: string, word: string): boolean {
  const between = IN_NOUN_PHRASE.exec(before)?.[1];
  const mayBeNoun = word.endsWith("ing") || isOftenNoun(word.replace(/s$/, ""));
  return between === "" || (between !== undefined && mayBeNoun && !/\b(?:and|to) $/.test(between));
}

/** The stemmer alone would part "adding" from "add". */
const stemsOf = (text: string) =>
  tokensOf(text.replace(/\b[a-z]+(ed|ing)\b/gi, (word, end) => baseOf(word, end === "ed" ? "ed" : "ing") ?? word));

const nounsIn = (text: string) => text.toLowerCase().match(/\b[a-z]{3,}ing(?=s?\b)/g) ?? [];

/** What a text is found by: its stems, and its "-ing" words whole, since a setting has nothing to do with a set. */
export const termsOf = (text: string): string[] => [...stemsOf(text), ...nounsIn(text)];

/** Each two terms that stand side by side. */
export const phrasesOf = (terms: readonly string[]): string[] =>
  terms.slice(1).map((term, at) => `${terms[at] ?? ""} ${term}`);

export function wordsOfTask(task: string): TaskWords {
  const words = new Map<string, number>();
  const quoted = new Set(spansOf(task).flatMap(({ code, text }) => (code ? (text.match(WORD) ?? []) : [])));
  for (const { 0: word, index } of task.matchAll(WORD)) {
    if (words.size >= MOST_WORDS) break;
    const isNoun = isNounAfter(task.slice(Math.max(0, index - 60), index), word) || word.endsWith("ings");
    const isName = quoted.has(word) || NAME_LIKE.test(word);
    const weight = isName ? NAME : isNoun || !isVerbForm(word) ? 1 : VERB;
    const [whole] = nounsIn(word);
    for (const token of stemsOf(word)) {
      const term = isNoun && whole && token.length <= 3 ? whole : token;
      words.set(term, Math.max(weight, words.get(term) ?? 0));
    }
  }
  return words;
}

/** The weight of the task's words that a text has. */
export const sharedWith = (text: string, words: TaskWords): number =>
  sum(unique(termsOf(text)).map((term) => words.get(term) ?? 0));

const CONDITION = /(?:\b(?:when(?:ever)?|before|after|if)|^(?:for|every|each|any)) ([^,.;:—]+)/gi;

/** Whether a rule says when it holds ("When adding a setting, …"), and the task is such a case. */
export function meetsCondition(rule: string, words: TaskWords): boolean {
  return [...rule.matchAll(CONDITION)].some(([, condition = ""]) => {
    const met = unique(termsOf(condition)).filter((term) => words.has(term)).length;
    return met >= 2 && met >= 0.6 * unique(stemsOf(condition)).length;
  });
}
