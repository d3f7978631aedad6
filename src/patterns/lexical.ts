import { memoize } from "../domain/collections.js";
import type { Similarity } from "../rules/similarity.js";
import { tokensOf } from "../text/tokens.js";
import type { Engine } from "./engine.js";
import { groupPassages } from "./grouping/group.js";
import { wordCosine, wordWeigher } from "./tfidf.js";

export function wordSimilarity(texts: readonly string[]): Similarity {
  const tokens = memoize(tokensOf);
  const weigh = wordWeigher(texts.map(tokens));
  const vectorOf = memoize((text: string) => weigh(tokens(text)));
  return (a, b) => wordCosine(vectorOf(a), vectorOf(b));
}

/** Compares by words alone. It needs no model, and works in any script. */
export const lexicalEngine: Engine = {
  name: "lexical",
  group: (passages) => groupPassages(passages, () => Promise.resolve([])),
  compare: (texts) => Promise.resolve(wordSimilarity(texts)),
};
