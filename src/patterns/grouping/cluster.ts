import { mean } from "../../domain/collections.js";
import { adviceOf } from "../../evidence/passages.js";
import { clashFinder } from "../../rules/relation.js";
import type { Point } from "./features.js";

const NEIGHBOURS = 8;
/** The least mean likeness of a seed. */
const SEED = 0.3;
/** A newcomer must be this share as close to the group as its seed is tight, within these bounds. */
const JOIN = { share: 0.8, least: 0.27, most: 0.5 };
/** A group this close to an earlier one, as a share of its own tightness, repeats it. */
const REPEAT = 0.75;
/** Another passage of a member's episode, if this close to the group, says the same and is spent with it. */
const SIBLING = 0.21;
export const PAIR = 0.45;

interface Seed {
  rows: number[];
  tightness: number;
}

/**
 * Groups rows by growing the tightest triples first. The bar for joining follows the seed, so a crowded topic splits
 * into its rules while a lesson on a quiet topic still gathers its looser wordings. One fixed cut does neither.
 */
export function cluster(points: readonly Point[], matrix: Float32Array): number[][] {
  const size = points.length;
  const at = (a: number, b: number) => matrix[a * size + b] ?? 0;
  const episodeOf = (row: number) => points[row]?.passage.reflection.episode;
  const advice = points.map(({ passage }) => adviceOf(passage));
  const wordsClash = clashFinder();
  const differ = (a = 0, b = 0) => wordsClash(advice[a] ?? "", advice[b] ?? "");
  const clash = (a: number, b: number) => episodeOf(a) === episodeOf(b) || differ(a, b);
  const nearest = points.map((_, row) =>
    nearestTo(row, size, (column) => (episodeOf(row) === episodeOf(column) ? 0 : at(row, column))),
  );
  const free = new Uint8Array(size).fill(1);
  const groups: number[][] = [];

  const grow = ({ rows: seed, tightness }: Seed) => {
    const bar = Math.min(JOIN.most, Math.max(JOIN.least, JOIN.share * tightness));
    const rows: number[] = [];
    const totals = new Float32Array(size);
    const open = free.slice();
    const members = new Set<unknown>();
    const add = (row: number) => {
      rows.push(row);
      members.add(episodeOf(row));
      open[row] = free[row] = 0;
      for (let other = 0; other < size; other++) totals[other] = (totals[other] ?? 0) + at(row, other);
    };
    seed.forEach(add);
    for (;;) {
      let best = -1;
      for (let row = 0; row < size; row++) if (open[row] && (totals[row] ?? 0) > (totals[best] ?? 0)) best = row;
      if (best < 0 || (totals[best] ?? 0) < bar * rows.length) break;
      if (members.has(episodeOf(best)) || seed.filter((row) => differ(row, best)).length >= 2) open[best] = 0;
      else add(best);
    }
    for (let row = 0; row < size; row++)
      if (members.has(episodeOf(row)) && (totals[row] ?? 0) > SIBLING * rows.length) free[row] = 0;
    const repeats = (earlier: number[]) =>
      mean(earlier.map((row) => totals[row] ?? 0)) > REPEAT * tightness * rows.length && !differ(earlier[0], seed[0]);
    if (!groups.some(repeats)) groups.push(rows);
  };

  for (const seed of seedsOf(nearest, at)) {
    const [a = 0, b = 0, c = 0] = seed.rows;
    if (free[a] && free[b] && free[c] && !clash(a, b) && !clash(a, c) && !clash(b, c)) grow(seed);
  }
  // Two episodes make no pattern, but they can make an outcome shift.
  for (const [row, [other = row]] of nearest.entries()) {
    if (
      row < other &&
      free[row] &&
      free[other] &&
      nearest[other]?.[0] === row &&
      at(row, other) >= PAIR &&
      !clash(row, other)
    )
      groups.push([row, other]);
  }
  return groups;
}

function nearestTo(row: number, size: number, likeness: (column: number) => number): number[] {
  const best: { column: number; value: number }[] = [];
  for (let column = 0; column < size; column++) {
    const value = column === row ? 0 : likeness(column);
    if (value <= (best[NEIGHBOURS - 1]?.value ?? 0)) continue;
    best.splice(best.findLastIndex((each) => each.value >= value) + 1, 0, { column, value });
    best.length = Math.min(best.length, NEIGHBOURS);
  }
  return best.map(({ column }) => column);
}

function seedsOf(nearest: readonly number[][], at: (a: number, b: number) => number): Seed[] {
  const seeds: Seed[] = [];
  for (const [row, others] of nearest.entries()) {
    for (const [index, a] of others.entries()) {
      for (const b of others.slice(index + 1)) {
        const tightness = (at(row, a) + at(row, b) + at(a, b)) / 3;
        if (tightness >= SEED) seeds.push({ rows: [row, a, b], tightness });
      }
    }
  }
  return seeds.sort((a, b) => b.tightness - a.tightness);
}
