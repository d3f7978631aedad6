import { maskCode } from "./code-spans.js";
import { REDACTED } from "./secrets.js";

/** With what is left in its place. */
type Range = [start: number, end: number, mark?: string];

/** JSON's escapes count too, since a record may be shown as it was written. */
const TAG = /(?:<|\\u003c)(\\?\/)?private(\s[^>]{0,500}?)?(?:>|\\u003e)/gi;
const FENCE = /^[\s>]*(?:(?:[-*+]|\d+\.) +)?(`{3,}(?!.*`)|~{3,})(.*)/;
const OWN_LINE = /^(?:# *|\/\/ *)?<\/?private\b[^>]*>\s*$/i;

export const mentionsPrivate = (text: string): boolean =>
  (text.includes("<") || text.includes("\\")) && text.search(TAG) >= 0;

/**
 * The text without what stands in `<private>`, with every line where it was. A tag that is never closed hides the
 * rest. In a code span or a fence, a tag that encloses nothing is only mentioned.
 */
export const withoutPrivate = (text: string): string => (mentionsPrivate(text) ? blanked(text, rangesIn(text)) : text);

/** The line of a tag that hides the rest of a text, if there is one. */
export function unclosedPrivateIn(text: string): number | undefined {
  const ranges = mentionsPrivate(text) ? rangesIn(`${text}\n`) : [];
  const start = ranges.find(([, end]) => end > text.length)?.[0];
  return start === undefined ? undefined : text.slice(0, start).split("\n").length;
}

/** For JSON and YAML, where only a tag with an unindented line to itself stands outside the values. */
export function withoutPrivateRecords(text: string): string {
  if (!mentionsPrivate(text)) return text;
  const tagLines = text.split("\n").map((line) => (OWN_LINE.test(line) ? line : masked(line)));
  return blanked(text, privateRanges(tagLines.join("\n")));
}

/** What is private of the characters from `from` up to `to`, tags included, for an edit that must keep it. */
export function privateBetween(text: string, from: number, to: number): string {
  let kept = "";
  let done = from;
  for (const [start, end] of mentionsPrivate(text) ? rangesIn(text) : []) {
    kept += text.slice(Math.max(start, done), Math.min(end, to));
    done = Math.max(done, end);
  }
  return kept;
}

/** The text as it stood before anything in it was marked. */
export const withoutPrivateTags = (text: string): string => text.replace(TAG, "");

/** A tag that has a code span to itself, or a pair around nothing but dots. */
const MENTION = /`<\/?private>`|<private>[ .…]{0,9}<\/private>/gi;

function rangesIn(text: string): Range[] {
  // Code with a gap would pass for a whole command, so there the gap is marked.
  const inCode = privateRanges(text.replace(MENTION, masked), "pairs").map(([start, end]): Range => [
    start,
    end,
    REDACTED,
  ]);
  return [...privateRanges(withCodeMasked(text)), ...inCode].sort((a, b) => a[0] - b[0]);
}

const masked = (line: string) => " ".repeat(line.length);

/** A fence that is never closed is a slip, and must not turn the tags below it into mentions. */
function withCodeMasked(text: string): string {
  const lines = text.split("\n");
  const result = lines.map(maskCode);
  let open: { at: number; marks: string } | undefined;
  for (const [at, line] of lines.entries()) {
    const [, marks, info = ""] = FENCE.exec(line.slice(0, 200)) ?? [];
    if (marks === undefined || (open && !marks.startsWith(open.marks))) continue;
    if (open && !info.trim()) {
      for (let inside = open.at; inside <= at; inside++) result[inside] = masked(lines[inside] ?? "");
      open = undefined;
    } else open = { at, marks };
  }
  return result.join("\n");
}

function privateRanges(text: string, wanted: "all" | "pairs" = "all"): Range[] {
  const ranges: Range[] = [];
  const open: { start: number; attributes: string }[] = [];
  for (const { 0: tag, 1: slash, 2: attributes = "", index } of text.matchAll(TAG)) {
    const end = index + tag.length;
    const opening = slash ? open.pop() : undefined;
    if (opening) ranges.push([opening.start, end]);
    else if (!slash && !/\s\/$/.test(attributes)) open.push({ start: index, attributes });
    else if (wanted === "all") ranges.push([index, end]);
  }
  // Unless it is closed, `<private key>` is a placeholder.
  const unclosed = open.find(({ attributes }) => !attributes.trim() || attributes.includes("="));
  if (unclosed && wanted === "all") ranges.push([unclosed.start, text.length]);
  return ranges.sort((a, b) => a[0] - b[0]);
}

function blanked(text: string, ranges: readonly Range[]): string {
  let result = "";
  let done = 0;
  for (const [start, end, mark = ""] of ranges) {
    if (end <= done) continue;
    const before = text.slice(done, start);
    // "small batches <private>…</private>." keeps no space before its full stop.
    const closesUp = !mark && /^[.,;:!? ]/.test(text.charAt(end)) && /\S $/.test(before.slice(-2));
    result += (closesUp ? before.slice(0, -1) : before) + mark + text.slice(start, end).replace(/[^\r\n]+/g, "");
    done = end;
  }
  return result + text.slice(done);
}
