import type { Engine } from "./engine.js";
import { averageLinkage } from "./linkage.js";
import { wordCosine, wordMatrix, wordVectors } from "./tfidf.js";

const CUT = 0.24;

export const lexicalEngine: Engine = {
  name: "lexical",
  group(passages) {
    const clusters = averageLinkage(wordMatrix(wordVectors(passages.map(({ text }) => text))), CUT);
    const groups = clusters.map((rows) => ({ passages: rows.flatMap((row) => passages[row] ?? []), tightness: 1 }));
    return Promise.resolve(groups.filter((group) => group.passages.length > 1));
  },
  compare(texts) {
    const vectors = new Map(wordVectors(texts).map((vector, at) => [texts[at], vector]));
    return Promise.resolve((a, b) => wordCosine(vectors.get(a), vectors.get(b)));
  },
};
