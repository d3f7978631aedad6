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
export interface Stretch {
  body: string;
  /** The level of the heading that follows it, or 0 at the end of the log. */
  nextLevel: number;
  lines: number;
  /** The sections that its first heading lies in, and those that the next one does. */
  above: Above;
  aboveNext: Above;
  /** Their lines count from its start. */
  sections: Section[];
  /** Its text as it was prepared. */
  prepared: string;
  /** Its warnings must come again, so it is not taken over. */
  hasWarned: boolean;
}

type Above = readonly Section[] | undefined;

/** A revision in stretches. The lists of numbers spare a look at each stretch for each commit. */
export interface Cut {
  text: string;
  stretches: Stretch[];
  /** How many characters, and how many lines, stand above each. */
  starts: number[];
  offsets: number[];
  /** The place that each had in the previous revision, if it was taken over in a run of unchanged text; else -1. */
  origins: number[];
  /** Those with no origin, and those of the previous revision that are the origin of none. */
  added: Stretch[];
  dropped: Stretch[];
}

interface Cutter {
  context: ReadContext;
  prepare: (text: string) => Prepared;
}

const emptyCut = (text: string): Cut => ({
  text,
  stretches: [],
  starts: [],
  offsets: [],
  origins: [],
  added: [],
  dropped: [],
});

/** So many headings are tried in turn as the end of a stretch. After them, each try takes in four times the text. */
const CLOSE_TRIES = 8;

export function uncut(text: string, cutter: Cutter): Cut {
  const stretches = [lastStretch(text, 0, undefined, cutter)];
  return { text, stretches, starts: [0], offsets: [0], origins: [-1], added: stretches, dropped: [] };
}

const [FREE, IN_RUN, TWIN] = [0, 1, 2];

/** Cuts a log into stretches, taking over those of its previous revision. Undefined if it cannot be cut. */
export function inStretches(text: string, cutter: Cutter, old = emptyCut("")): Cut | undefined {
  const cut = emptyCut(text);
  const uses = new Uint8Array(old.stretches.length);
  const twinOf = twinFinder(old.stretches, uses);
  let [start, offset, expected] = [0, 0, 0];
  let above: Above;
  const add = (stretch: Stretch, origin: number, length: number, lines: number) => {
    cut.stretches.push(stretch);
    cut.starts.push(start);
    cut.offsets.push(offset);
    cut.origins.push(origin);
    start += length;
    offset += lines;
  };
  for (;;) {
    if (innermost(old.stretches[expected]?.above) === innermost(above)) {
      const from = old.starts[expected] ?? old.text.length;
      const sameUntil = from + sharedLength(text, start, old.text, from);
      // A stretch depends on the first line of the next, so the run ends one stretch short of a difference.
      for (; (old.starts[expected + 2] ?? Infinity) <= sameUntil && uses[expected] === FREE; expected++) {
        const stretch = old.stretches[expected];
        if (stretch) add(stretch, expected, stepAt(old.starts, expected), stepAt(old.offsets, expected));
        uses[expected] = IN_RUN;
      }
      above = cut.stretches.at(-1)?.aboveNext;
    }
    const fresh = stretchAt(text, start, offset, above, cutter);
    // The line after a heading may make a table's head of it.
    if (above && fresh.sections[0]?.line !== 1) return undefined;
    const at = twinOf(fresh, expected);
    if (at >= 0) [uses[at], expected] = [TWIN, at + 1];
    const stretch = old.stretches[at] ?? fresh;
    add(stretch, -1, stretch.body.length, stretch.lines);
    cut.added.push(stretch);
    above = stretch.aboveNext;
    if (!above) return { ...cut, dropped: old.stretches.filter((_, each) => uses[each] !== IN_RUN) };
  }
}

const stepAt = (totals: readonly number[], at: number) => (totals[at + 1] ?? 0) - (totals[at] ?? 0);
const innermost = (sections: Above) => sections?.at(-1);

/** So many stretches are compared one by one, before it pays to index them. */
const NEAR = 8;

/** Finds a stretch that has moved, or stands beside a change. It keeps its sections, in which others may lie. */
function twinFinder(old: readonly Stretch[], uses: Uint8Array) {
  const byBody = once(() => groupBy(old.keys(), (at) => old[at]?.body));
  let misses = 0;
  return ({ body, above, nextLevel }: Stretch, expected: number): number => {
    const isTwin = (at: number, each = old[at]) =>
      uses[at] === FREE &&
      each?.body === body &&
      !each.hasWarned &&
      innermost(each.above) === innermost(above) &&
      each.nextLevel === nextLevel;
    const near = Array.from({ length: NEAR }, (_, step) => expected + step).find((at) => isTwin(at));
    if (near !== undefined || ++misses <= NEAR) return near ?? -1;
    return (
      byBody()
        .get(body)
        ?.find((at) => isTwin(at)) ?? -1
    );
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
function stretchAt(text: string, start: number, line: number, above: Above, cutter: Cutter): Stretch {
  const headings = /(?<![^\n])#{1,6} (.{1,300})(?=\n)/g;
  // The first stretch may be empty, so that the root outlasts a change to the first entry.
  headings.lastIndex = above ? start + 1 : 0;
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
function closedStretch(source: string, above: Above, { context, prepare }: Cutter): Stretch | undefined {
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
  if (opened?.line !== lines + 1 || opened.level !== next.indexOf(" ") || fieldOfHeading(opened.heading))
    return undefined;
  return {
    body,
    nextLevel: opened.level,
    lines,
    above,
    aboveNext: opened.parents,
    sections,
    prepared: prepared.text,
    hasWarned: false,
  };
}

/** A cross makes a label of a tick two lines below it. To the search for secrets, a table goes on while lines have bars. */
function reachesOver(body: string, next: string): boolean {
  const lastLineOf = (text: string) => text.slice(text.lastIndexOf("\n") + 1);
  return (
    lastLineOf(body.slice(0, -1)).includes("❌") || (next.includes("|") && lastLineOf(body.trimEnd()).includes("|"))
  );
}

function lastStretch(body: string, line: number, above: Above, { context, prepare }: Cutter): Stretch {
  let hasWarned = false;
  const warn = (at: number, message: string) => {
    hasWarned = true;
    context.warn(line + at, message);
  };
  const prepared = prepare(body).text;
  const { sections } = bareOutline(repaired(prepared, { ...context, warn }), above);
  return { body, nextLevel: 0, lines: 0, above, aboveNext: undefined, sections, prepared, hasWarned };
}
