import { dot, toUnit } from "../../models/embedder.js";
import type { WordVector } from "../tfidf.js";

const SKETCH = 96;

/** A short vector that keeps the cosines of word vectors roughly. */
export function sketchOf(words: WordVector): Float32Array {
  const sketch = new Float32Array(SKETCH);
  for (const [word, weight] of words) {
    let hash = 2166136261;
    for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 16777619);
    const cell = (hash >>> 8) % SKETCH;
    sketch[cell] = (sketch[cell] ?? 0) + (hash & 128 ? weight : -weight);
  }
  return sketch;
}

/**
 * Halves `items` along the direction in which they differ most, until no block holds more than `limit`. Comparing
 * all pairs within blocks then grows in step with the log, and like texts mostly stay together.
 */
export function splitIntoBlocks<T>(items: readonly T[], sketch: (item: T) => Float32Array, limit: number): T[][] {
  if (items.length <= limit) return [[...items]];
  const sample = items.filter((_, at) => at % Math.ceil(items.length / 200) === 0).map(sketch);
  let direction = sample[0] ?? new Float32Array(SKETCH);
  for (let round = 0; round < 6; round++) {
    const along = sample.map((vector) => dot(vector, direction));
    const centre = along.reduce((total, value) => total + value, 0) / along.length;
    direction = toUnit(
      direction.map((_, cell) =>
        sample.reduce((total, vector, at) => total + (vector[cell] ?? 0) * ((along[at] ?? 0) - centre), 0),
      ),
    );
  }
  const sorted = items
    .map((item) => ({ item, along: dot(sketch(item), direction) }))
    .sort((a, b) => a.along - b.along)
    .map(({ item }) => item);
  const half = sorted.length >> 1;
  return [
    ...splitIntoBlocks(sorted.slice(0, half), sketch, limit),
    ...splitIntoBlocks(sorted.slice(half), sketch, limit),
  ];
}
