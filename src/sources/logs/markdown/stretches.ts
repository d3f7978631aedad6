import { groupBy, once } from "../../../domain/collections.js";
import type { ReadContext } from "../format.js";
import { countOf } from "../size.js";
import { bareOutline, fieldOfHeading, repaired } from "./outline.js";
import type { Section } from "./sections.js";

/** A text as a format wants it parsed, with every line where it was. */
export interface Prepared {
  text: string;
  /** Nothing above its last line bears on lines that may follow it, nor they on that. */
  isClosed: boolean;
}

/**
 * The lines from one heading up to another, where nothing reaches across either. They give the same sections alone as
 * in the whole log, so a later revision that has them too need not parse them.
 */
export interface Stretch<D> {
  body: string;
  /** The line that follows it. Empty at the end of the log. */
  next: string;
  lines: number;
  /** That of `body`, and that with `next` and its line ending. */
  length: number;
  reach: number;
  /** The sections that its first heading lies in, and those that `next` does. */
  above: Above;
  aboveNext: Above;
  /** Their lines count from its start. */
  sections: Section[];
  /** Its text as it was prepared. */
  prepared: string;
  /** Its warnings must come again, so it is not taken over. */
  hasWarned: boolean;
  digest: D;
}

type Above = readonly Section[] | undefined;

/** A revision in stretches. */
export interface Cut<D> {
  text: string;
  stretches: Stretch<D>[];
  starts: number[];
}

interface Cutter<D> {
  context: ReadContext;
  prepare: (text: string) => Prepared;
  /** What the caller keeps with a stretch. */
  digest: (sections: readonly Section[]) => D;
}

/** So many headings are tried in turn as the end of a stretch. After them, each try takes in four times the text. */
const CLOSE_TRIES = 8;

export const uncut = <D>(text: string, cutter: Cutter<D>): Cut<D> => ({
  text,
  stretches: [lastStretch(text, 0, undefined, cutter)],
  starts: [0],
});

/** Cuts a log into stretches, taking over those of its `previous` revision. Undefined if it cannot be cut. */
export function inStretches<D>(text: string, previous: Cut<D> | undefined, cutter: Cutter<D>): Cut<D> | undefined {
  const old = previous ?? { text: "", stretches: [], starts: [] };
  const cut: Cut<D> = { text, stretches: [], starts: [] };
  const isTaken = new Uint8Array(old.stretches.length);
  const twinOf = twinFinder(old.stretches, isTaken);
  let [start, line, expected] = [0, 0, 0];
  let above: Above;
  const add = (stretch: Stretch<D>) => {
    cut.stretches.push(stretch);
    cut.starts.push(start);
    start += stretch.length;
    line += stretch.lines;
    above = stretch.aboveNext;
  };
  for (;;) {
    const first = old.stretches[expected];
    if (first && innermost(first.above) === innermost(above)) {
      const sameUntil = start + sharedLength(text, start, old.text, old.starts[expected] ?? 0);
      for (let next: Stretch<D> | undefined = first; next && !isTaken[expected]; next = old.stretches[++expected]) {
        if (next.hasWarned || start + next.reach > sameUntil) break;
        if (!next.aboveNext && start + next.length < text.length) break;
        isTaken[expected] = 1;
        add(next);
      }
      if (cut.stretches.length && !above) return cut;
    }
    const fresh = stretchAt(text, start, line, above, cutter);
    // The line after a heading may make a table's head of it.
    if (above && fresh.sections[0]?.line !== 1) return undefined;
    const at = twinOf(fresh, expected);
    const twin = at === undefined ? undefined : old.stretches[at];
    if (at !== undefined) [isTaken[at], expected] = [1, at + 1];
    add(twin ? Object.assign(twin, { next: fresh.next, reach: fresh.reach }) : fresh);
    if (!above) return cut;
  }
}

const innermost = (sections: Above) => sections?.at(-1);
const levelOf = (heading: string) => heading.indexOf(" ");

/** So many stretches are compared one by one, before it pays to index them. */
const NEAR = 8;

/** Finds a stretch that has moved, or whose `next` alone has changed. It keeps its sections, in which others may lie. */
function twinFinder<D>(old: readonly Stretch<D>[], isTaken: Uint8Array) {
  const byBody = once(() => groupBy(old.keys(), (at) => old[at]?.body));
  let misses = 0;
  return ({ body, above, next }: Stretch<D>, expected: number): number | undefined => {
    const isTwin = (at: number, each = old[at]) =>
      !isTaken[at] &&
      each?.body === body &&
      !each.hasWarned &&
      innermost(each.above) === innermost(above) &&
      levelOf(each.next) === levelOf(next);
    const near = Array.from({ length: NEAR }, (_, step) => expected + step).find((at) => isTwin(at));
    if (near !== undefined || ++misses <= NEAR) return near;
    return byBody()
      .get(body)
      ?.find((at) => isTwin(at));
  };
}

/** For how many characters two texts are the same, from a place in each. Slices are compared far faster than characters. */
function sharedLength(a: string, inA: number, b: string, inB: number): number {
  const most = Math.min(a.length - inA, b.length - inB);
  let length = 0;
  for (let step = 2 ** 14; step >= 1; step /= 4) {
    const isSame = () => a.slice(inA + length, inA + length + step) === b.slice(inB + length, inB + length + step);
    while (length + step <= most && isSame()) length += step;
  }
  return length;
}

/** The shortest closed stretch from `start`, or else all the rest. */
function stretchAt<D>(text: string, start: number, line: number, above: Above, cutter: Cutter<D>): Stretch<D> {
  const headings = /(?<=\n)#{1,6} (.{1,300})(?=\n)/g;
  headings.lastIndex = start + 1;
  let tries = 0;
  for (let match = headings.exec(text); match; match = headings.exec(text)) {
    if (fieldOfHeading(match[1]?.trim() ?? "")) continue;
    const stretch = closedStretch(ownCopy(text.slice(start, headings.lastIndex)), above, cutter);
    if (stretch) return stretch;
    if (++tries >= CLOSE_TRIES) headings.lastIndex = start + 4 * (match.index - start);
  }
  return lastStretch(ownCopy(text.slice(start)), line, above, cutter);
}

/** A slice would keep the whole of its revision in memory. */
const ownCopy = (slice: string) => structuredClone(slice);

/** The heading that ends `source` is parsed with it, to show that it opens a section whatever stands above it. */
function closedStretch<D>(source: string, above: Above, { context, prepare, digest }: Cutter<D>): Stretch<D> | undefined {
  const cut = source.lastIndexOf("\n") + 1;
  const [body, next] = [source.slice(0, cut), source.slice(cut)];
  const prepared = prepare(source);
  if (!prepared.isClosed || reachesOver(body, next)) return undefined;
  const warnings: number[] = [];
  const mended = repaired(prepared.text, { ...context, warn: (line) => warnings.push(line) });
  const lines = countOf(/\n/g, body);
  const mendedLines = countOf(/\n/g, mended.text);
  if (!mended.isClosed || warnings.length || mended.lineOf(mendedLines) !== lines) return undefined;
  const { sections } = bareOutline(mended, above);
  const opened = sections.pop();
  if (opened?.line !== lines + 1 || opened.level !== levelOf(next) || fieldOfHeading(opened.heading)) return undefined;
  return { body, next, lines, length: cut, reach: source.length + 1, above, aboveNext: opened.parents, sections, prepared: prepared.text, hasWarned: false, digest: digest(sections) };
}

/** A cross makes a label of a tick two lines below it. To the search for secrets, a table goes on while lines have bars. */
function reachesOver(body: string, next: string): boolean {
  const lastLineOf = (text: string) => text.slice(text.lastIndexOf("\n") + 1);
  return lastLineOf(body.slice(0, -1)).includes("❌") || (next.includes("|") && lastLineOf(body.trimEnd()).includes("|"));
}

function lastStretch<D>(body: string, line: number, above: Above, { context, prepare, digest }: Cutter<D>): Stretch<D> {
  let hasWarned = false;
  const warn = (at: number, message: string) => {
    hasWarned = true;
    context.warn(line + at, message);
  };
  const prepared = prepare(body).text;
  const { sections } = bareOutline(repaired(prepared, { ...context, warn }), above);
  const { length } = body;
  return { body, next: "", lines: 0, length, reach: length, above, aboveNext: undefined, sections, prepared, hasWarned, digest: digest(sections) };
}
