import { memoize } from "../../domain/collections.js";
import type { Passage } from "../../evidence/passages.js";
import { lessonsOf } from "../../sources/lookup.js";
import type { Group } from "../engine.js";
import { sketchOf, splitIntoBlocks } from "./blocks.js";
import { cluster, PAIR } from "./cluster.js";
import { type Point, pointMaker } from "./features.js";
import { likenessMatrix } from "./likeness.js";
import { KEEP, qualityOf, tightnessOf } from "./quality.js";

/** The usual window fits in one block. A longer one is cut into smaller blocks, which cost less for each passage. */
const ONE_BLOCK = 2500;
const BLOCK = 600;

/** Gives the vectors of passages, in order; undefined for those that it cannot read. */
export type Meanings = (passages: readonly Passage[]) => Promise<(Float32Array | undefined)[]>;

export async function groupPassages(given: readonly Passage[], meaningsOf: Meanings): Promise<Group[]> {
  const passages = given.filter((each) => lessonsOf(each).comparing?.isComparable(each.reflection) ?? true);
  const pointOf = pointMaker(passages);
  const groupBlock = async (block: readonly Passage[]) => {
    const meanings = await meaningsOf(block);
    return groupPoints(block.map((passage, at) => ({ ...pointOf(passage), meaning: meanings[at] })));
  };
  const inBlocks = async (all: readonly Passage[]) => {
    const blocks =
      all.length <= ONE_BLOCK
        ? [all]
        : splitIntoBlocks(
            all,
            memoize((passage) => sketchOf(pointOf(passage).words)),
            BLOCK,
          );
    const groups: Group[] = [];
    for (const block of blocks) groups.push(...(await groupBlock(block)));
    return groups;
  };
  const groups = await inBlocks(passages);
  if (passages.length <= ONE_BLOCK) return groups;

  // A lesson may have been cut in two by a block's edge, so the groups are grouped again by their first members.
  const byFirst = new Map(groups.map((group) => [group.passages[0], group]));
  const joined = (await inBlocks(groups.flatMap(({ passages: [first] }) => first ?? []))).map((outer) => {
    const parts = outer.passages.flatMap((first) => byFirst.get(first) ?? []);
    outer.passages.forEach((first) => byFirst.delete(first));
    return {
      passages: parts.flatMap((part) => part.passages),
      tightness: Math.min(outer.tightness, ...parts.map((part) => part.tightness)),
    };
  });
  return [...joined, ...byFirst.values()];
}

function groupPoints(points: readonly Point[]): Group[] {
  const matrix = likenessMatrix(points);
  return cluster(points, matrix).flatMap((rows) => {
    const quality = qualityOf(rows, points, matrix);
    const passages = rows.flatMap((row) => points[row]?.passage ?? []);
    const arePaired = (a: number, b: number) => (matrix[(rows[a] ?? 0) * points.length + (rows[b] ?? 0)] ?? 0) >= PAIR;
    const comparing = passages[0] && lessonsOf(passages[0]).comparing;
    const isKept = comparing?.isLesson(passages, quality, arePaired) ?? quality >= KEEP;
    return isKept ? [{ passages, tightness: tightnessOf(quality) }] : [];
  });
}
