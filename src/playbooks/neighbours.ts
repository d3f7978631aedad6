// Finds the place of a line that is gone, by the lines that stood around it.
import type { Neighbours } from "../domain/proposal.js";
import { shortHash } from "../text/hash.js";

/** How many lines with words are kept on each side. */
const REACH = 5;
const [START, END] = ["^", "$"];

/** A hash, since a neighbour may be long or hold a secret. A blank line has none. */
const markOf = (line: string) => (line.trim() ? shortHash(line, 8) : "");
const marksOf = (lines: readonly string[]) => [START, ...lines.map(markOf), END];

function nearest(side: readonly string[], count: number): string[] {
  const worded = side.flatMap((mark, at) => (mark ? [at] : []));
  return side.slice(0, (worded[count - 1] ?? side.length) + 1);
}

export function neighboursOf(lines: readonly string[], at: number): Neighbours {
  const marks = marksOf(lines);
  return { above: nearest(marks.slice(0, at + 1).reverse(), REACH), below: nearest(marks.slice(at + 2), REACH) };
}

/** Whether the nearest line above and the nearest below follow each other, with no more or less between them. */
export function haveClosedUp(lines: readonly string[], { above, below }: Neighbours): boolean {
  const [marks, run] = [marksOf(lines), [...nearest(above, 1).reverse(), ...nearest(below, 1)]];
  return marks.some((_, at) => run.every((mark, more) => marks[at + more] === mark));
}

/** Walks from the nearest neighbour that is in one place only towards the gap. `lost` are those not met on the way. */
function edgeOf(marks: readonly string[], side: readonly string[], step: 1 | -1) {
  const from = side.findIndex((mark) => mark && marks.filter((each) => each === mark).length === 1);
  const anchor = side[from];
  if (anchor === undefined) return undefined;
  let at = marks.indexOf(anchor);
  const lost: string[] = [];
  for (const mark of side.slice(0, from).reverse()) {
    if (marks[at + step] === mark) at += step;
    else lost.push(mark);
  }
  return { at, lost, isLine: anchor !== START && anchor !== END };
}

export interface Gap {
  /** The index at which the line belongs. */
  at: number;
  /** The lines with words that stand there now. */
  newcomers: string[];
  /** How many neighbours are gone from there. So many newcomers may be those, reworded. */
  lost: number;
  /** There was a blank line on each side, and only one is left. */
  lacksBlank: boolean;
}

/** Undefined if none of the neighbours is left. */
export function gapIn(lines: readonly string[], { above, below }: Neighbours): Gap | undefined {
  const marks = marksOf(lines);
  const [top, bottom] = [edgeOf(marks, above, 1), edgeOf(marks, below, -1)];
  if (!top?.isLine && !bottom?.isLine) return undefined;
  const [start, end] = [top?.at ?? 0, bottom ? bottom.at - 1 : lines.length];
  return {
    at: top ? Math.max(start, Math.min(start + top.lost.length, end)) : end,
    newcomers: lines.slice(start, end).filter((line) => line.trim()),
    lost: [...(top?.lost ?? above), ...(bottom?.lost ?? below)].filter(Boolean).length,
    lacksBlank: end === start - 1 && marks[start] === "",
  };
}
