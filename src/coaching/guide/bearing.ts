import { sum, unique } from "../../domain/collections.js";
import type { Candidate } from "./shortlist.js";
import { phrasesOf, type TaskWords, termsOf } from "./task-words.js";

/** The shares of the three best matches: several near matches are no accident. */
const SHARES = [0.5, 0.25, 0.25];
const PHRASE = 0.5;
const KNOWN_WORDS = 0.4;
/** With embeddings, a match counts for more above this similarity, and for less below it, down to `FAR`. */
const NEUTRAL = 0.25;
const FAR = 0.15;
const MEANING = 2.5;

const meaningOf = ({ closeness = NEUTRAL }: Candidate) => MEANING * (Math.max(FAR, closeness) - NEUTRAL);

/**
 * How sure it is that the logs have met a task's subject, from the passages nearest to it. Single words match by
 * chance. It is rare that several passages match, that words match side by side, and that few words are left over.
 */
export function bearingOn(task: string, words: TaskWords, nearest: readonly Candidate[]): number {
  const size = sum([...words.values()]);
  if (!size) return 0;
  const scores = nearest.map((each) => Math.max(0, each.score + meaningOf(each))).sort((a, b) => b - a);
  const terms = nearest.map(({ item }) => termsOf(item.subject));
  const [known, phrases] = [new Set(terms.flat()), new Set(terms.flatMap(phrasesOf))];
  const sharedPhrases = unique(phrasesOf(termsOf(task))).filter((phrase) => phrases.has(phrase));
  const sharedWords = [...words].filter(([term]) => known.has(term));
  return (
    sum(SHARES.map((share, at) => share * (scores[at] ?? 0))) +
    (PHRASE * sharedPhrases.length) / Math.sqrt(size) +
    (KNOWN_WORDS * sum(sharedWords.map(([, weight]) => weight))) / size
  );
}
