import type { Mark } from "./changes.js";
import type { Moved } from "./edits.js";

/**
 * Why an entry left its log. One that was `trimmed` made room, and still counts. One that was `taken-back` does not.
 * One that was `unfiled` had a file to itself, so the other files of its folder decide.
 */
export type Departure = "trimmed" | "taken-back" | "unfiled";

/** An entry with the step in which the ledger first saw it. */
export interface Aged extends Mark {
  step: number;
}

/** What else happened in the commit in which an entry left. */
export interface Circumstances {
  reverts: boolean;
  /** How many entries left its log, not counting those that were edited or moved. */
  left: number;
  /** The new entries of its log. */
  written: readonly Moved[];
  aged: (mark: Mark) => Aged;
}

/** Up to this many entries are picked out one by one. */
const FEW = 3;

function compare<T extends string | number>(a: T | undefined, b: T | undefined): number {
  if (a === undefined || b === undefined || a === b) return 0;
  return a < b ? -1 : 1;
}

/** Below zero if `a` is the older. Agents invent dates, so a day only orders entries that arrived together. */
export const byAge = (a: Aged, b: Aged): number =>
  compare(a.stamp, b.stamp) || compare(a.cycle, b.cycle) || compare(a.step, b.step) || compare(a.day, b.day);

export function departureOf(moved: Moved, circumstances: Circumstances): Departure {
  const { reverts, left, written, aged } = circumstances;
  const { kept, vanished, appeared } = moved.delta;
  const { step } = aged(moved.revision);
  // A revert that brings in newer entries may rotate the log like any other commit.
  if (reverts && appeared.every(({ revision }) => aged(revision).step <= step)) return "taken-back";
  if (!kept && !appeared.length && vanished.length === 1) return "unfiled";
  // With nothing written in their place, entries from all over a log were picked out, however many they are.
  const isCut = written.length > 0 || vanished[0]?.gap === vanished.at(-1)?.gap;
  const isCompaction = left > FEW && isCut && (left > kept || (written.length > 0 && written.length * 2 <= left));
  return !isCompaction && leavesOlder(moved, circumstances) ? "taken-back" : "trimmed";
}

/** Whether an older entry stays. Among entries of one age, their places tell. */
function leavesOlder(
  { revision, gap, above = [], below = [] }: Moved,
  { left, written, aged }: Circumstances,
): boolean {
  const own = aged(revision);
  const flanks = [...above, ...below].map(aged);
  if (flanks.some((other) => byAge(other, own) < 0)) return true;
  const arrivedWith = (marks: Mark[]) => marks.some((mark) => aged(mark).step === own.step);
  const [isFirst, isLast] = [!arrivedWith(above), !arrivedWith(below)];
  if (!isFirst && !isLast) return true;
  const peers = flanks.filter((other) => byAge(other, own) === 0);
  if (!peers.length) return false;
  if (written.length) {
    // Rotation writes at the far end, and a summary at the top stands for more than one entry.
    const rotates = written.every((each) => (isFirst ? each.gap > gap : each.gap < gap));
    return !rotates && !(isFirst && written.length < left);
  }
  if (own.episode !== undefined && peers.some(({ episode }) => episode === own.episode)) return true;
  const [top = own, bottom = own] = [flanks[0], flanks.at(-1)];
  const growsAtTop = byAge(bottom, top) < 0;
  return growsAtTop ? isFirst : isLast;
}
