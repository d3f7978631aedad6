import { dot } from "../../models/embedder.js";
import { wordMatrix } from "../tfidf.js";
import type { Point } from "./features.js";

/**
 * Words weigh more than meaning. In one project's log everything is on the same few topics, which is what a small
 * embedding model hears; the rule lies in the exact flag, file or verb.
 */
const WEIGHTS = { words: 0.45, context: 0.25, meaning: 0.3 };

/**
 * Two short sentences can say the same with no word in common, and a young log is not yet crowded with near misses.
 * There, meaning may stand alone. Each range fades from full effect to none.
 */
const ALONE = { weight: 0.85, passages: [30, 70], characters: [160, 320] } as const;

const fade = (value: number, [full, none]: readonly [number, number]) =>
  Math.min(1, Math.max(0, (none - value) / (none - full)));

/** How alike each two points are, row by row. */
export function likenessMatrix(points: readonly Point[]): Float32Array {
  const size = points.length;
  const matrix = wordMatrix(points.map((point) => point.words));
  const context = wordMatrix(points.map((point) => point.context));
  const young = fade(size, ALONE.passages);
  const alone = points.map(({ passage }) => young * fade(passage.text.length, ALONE.characters));
  for (const [row, point] of points.entries()) {
    for (let column = 0; column < row; column++) {
      const cell = row * size + column;
      const words = matrix[cell] ?? 0;
      const other = points[column]?.meaning;
      const known = point.meaning && other && dot(point.meaning, other);
      // Without vectors, the meaning is guessed from the words, so that one set of thresholds serves both engines.
      const meaning = known ?? Math.min(1, 0.25 + words);
      const blend = WEIGHTS.words * words + WEIGHTS.context * (context[cell] ?? 0) + WEIGHTS.meaning * meaning;
      const lift = Math.min(alone[row] ?? 0, alone[column] ?? 0) * Math.max(0, ALONE.weight * (known ?? 0) - blend);
      matrix[cell] = matrix[column * size + row] = blend + lift;
    }
  }
  return matrix;
}
