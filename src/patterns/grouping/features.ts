import { memoize } from "../../domain/collections.js";
import type { Reflection } from "../../domain/reflection.js";
import { adviceOf, type Passage } from "../../evidence/passages.js";
import { withoutReferences } from "../../rules/references.js";
import { lessonsOf } from "../../sources/lookup.js";
import { tokensOf } from "../../text/tokens.js";
import { type WordVector, wordWeigher } from "../tfidf.js";

/** A passage as it is compared. */
export interface Point {
  passage: Passage;
  words: WordVector;
  /** The words of its whole reflection: a short lesson often leaves its subject to the lines around it. */
  context: WordVector;
  /** Undefined without a model, or in a script that the model cannot read. */
  meaning?: Float32Array;
}

/** `useMemo` as "use memo", and a long path as its last part. */
function spelledOut(text: string): string {
  return text
    .replace(/(?<![\w@.-])[\w@.-]{0,80}(?:\/[\w@.*-]{1,80}){2,12}/g, (path) => path.slice(path.lastIndexOf("/") + 1))
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replaceAll("_", " ");
}

/** All that a passage says, and the part that says what to do. */
const wordingOf = (passage: Passage) =>
  lessonsOf(passage).comparing?.wordingOf(passage) ?? { text: passage.text, advice: adviceOf(passage) };

/** Identifiers count whole and in parts. The advice and the title count once more: they are what the entry is for. */
function termsOf(passage: Passage): string[] {
  const { text, advice } = wordingOf(passage);
  const emphasis = `${advice} ${passage.statements.length === passage.reflection.statements.length ? (passage.reflection.title ?? "") : ""}`;
  const terms = [...tokensOf(text), ...tokensOf(spelledOut(`${withoutReferences(text)} ${emphasis}`))];
  return lessonsOf(passage).comparing?.termsOf(passage, terms) ?? terms;
}

/** What is embedded: the passage, and its advice alone if that is not all of it. Their vectors are averaged. */
export function embeddedTexts(passage: Passage): string[] {
  const { text, advice } = wordingOf(passage);
  return [...new Set([text, advice].map((each) => withoutReferences(each) || each))];
}

/** Makes points on demand, so that a huge log never has all of its word vectors in memory. */
export function pointMaker(passages: readonly Passage[]): (passage: Passage) => Point {
  const intern = memoize((token: string) => token);
  const terms = new Map(passages.map((passage) => [passage, termsOf(passage).map(intern)]));
  const wholes = new Map<Reflection, string[]>();
  for (const [{ reflection }, own] of terms) wholes.set(reflection, wholes.get(reflection)?.concat(own) ?? own);
  const weigh = wordWeigher(terms.values());
  const weighWhole = wordWeigher(passages.map(({ reflection }) => wholes.get(reflection) ?? []));
  return (passage) => ({
    passage,
    words: weigh(terms.get(passage) ?? []),
    context: weighWhole(wholes.get(passage.reflection) ?? []),
  });
}
