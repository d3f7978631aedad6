import { mean, sum } from "../../domain/collections.js";
import type { Point } from "./features.js";

/** Below this a group is dropped; from `SURE` up it costs no confidence. */
export const KEEP = 0.4;
const SURE = 0.55;
const SAMPLE = 12;

/** The second look at a group: how close its members are, the loosest pair too; what words they share; how many they are. */
export function qualityOf(rows: readonly number[], points: readonly Point[], matrix: Float32Array): number {
  const sample = rows.filter((_, at) => at % Math.ceil(rows.length / SAMPLE) === 0);
  const pairs = sample.flatMap((a, at) => sample.slice(at + 1).map((b) => matrix[a * points.length + b] ?? 0));
  const vectors = sample.flatMap((row) => points[row]?.words ?? []);
  const terms = new Set(vectors.flatMap((words) => [...words.keys()]));
  // A word counts as shared if three members in four have it.
  const weights = [...terms].map(
    (term) => vectors.map((words) => words.get(term) ?? 0).sort((a, b) => a - b)[vectors.length >> 2] ?? 0,
  );
  return (
    (mean(pairs) + Math.min(...pairs)) / 2 +
    0.5 * sum(weights.map((weight) => weight * weight)) +
    0.1 * Math.log(rows.length / 3)
  );
}

/** The factor on a pattern's confidence, from 0.5 for a group that was barely kept. */
export const tightnessOf = (quality: number): number => Math.min(1, 0.5 + (0.5 * (quality - KEEP)) / (SURE - KEEP));
