// The plain baseline for grouping: TF-IDF cosines and average linkage, scored like `detect` on the four keyed logs.
// Usage: npx tsx scripts/train/baseline.ts
import { readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { placeOf } from "../../src/domain/reflection.js";
import { evidenceOf, passagesOf } from "../../src/evidence/passages.js";
import { wordMatrix, wordVectors } from "../../src/patterns/tfidf.js";
import { inCheckout } from "../../src/workspace/session.js";

const { clone, corpus, pool, readJson, score } = await import(pathToFileURL(resolve("../shared/tools/score.mjs")).href);
const CUTS = [0.35, 0.3, 0.25, 0.2, 0.15];

/** The clusters at each cut. */
function averageLinkage(texts: string[]): number[][][] {
  const size = texts.length;
  const likeness = wordMatrix(wordVectors(texts));
  const clusters = new Map(texts.map((_, at) => [at, [at]]));
  return CUTS.map((cut) => {
    for (;;) {
      const live = [...clusters.keys()];
      let best = { a: 0, b: 0, value: 0 };
      for (const a of live)
        for (const b of live)
          if (a < b && likeness[a * size + b] > best.value) best = { a, b, value: likeness[a * size + b] };
      if (best.value < cut) return [...clusters.values()];
      const [first, second] = [clusters.get(best.a)!, clusters.get(best.b)!];
      for (const other of live) {
        const total = first.length * likeness[best.a * size + other] + second.length * likeness[best.b * size + other];
        likeness[best.a * size + other] = likeness[other * size + best.a] = total / (first.length + second.length);
      }
      clusters.set(best.a, [...first, ...second]).delete(best.b);
    }
  });
}

const scores = [];
for (const file of readdirSync(`${corpus}/keys`)) {
  const key = readJson(`${corpus}/keys/${file}`);
  const { reflections } = await inCheckout({ dir: clone(basename(file, ".json")), env: process.env }, (session) =>
    session.logs(),
  );
  const passages = reflections.filter(({ origin }) => !key.entries || !placeOf(origin).commit).flatMap(passagesOf);
  const patternsOf = (clusters: number[][]) =>
    clusters
      .map((rows) => ({ evidence: rows.map((row) => evidenceOf(passages[row], passages[row].statements[0])) }))
      .filter(({ evidence }) => new Set(evidence.map(({ episode }) => episode)).size >= 3);
  scores.push(averageLinkage(passages.map(({ text }) => text)).map((clusters) => score(patternsOf(clusters), key)));
}
CUTS.forEach((cut, at) => console.log(`cut ${cut}: ${pool(scores.map((each) => each[at])).line}`));
