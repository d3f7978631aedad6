export interface Span {
  /** With its backticks, if it is code. */
  text: string;
  code: boolean;
}

/** Splits a line into prose and Markdown code spans. A backtick without a partner is prose. */
export function spansOf(text: string): Span[] {
  if (!text.includes("`")) return [{ text, code: false }];
  const runs = [...text.matchAll(/`+/g)];
  const partner = new Map<number, number>();
  const nextOfLength = new Map<number, number>();
  for (const [at, run] of [...runs.entries()].reverse()) {
    const next = nextOfLength.get(run[0].length);
    if (next !== undefined) partner.set(at, next);
    nextOfLength.set(run[0].length, at);
  }
  const spans: Span[] = [];
  let done = 0;
  for (const [at, open] of runs.entries()) {
    const close = runs[partner.get(at) ?? -1];
    if (!close || open.index < done || text[open.index - 1] === "\\") continue;
    const end = close.index + close[0].length;
    spans.push({ text: text.slice(done, open.index), code: false }, { text: text.slice(open.index, end), code: true });
    done = end;
  }
  return [...spans, { text: text.slice(done), code: false }];
}

export function mapProse(text: string, change: (prose: string) => string): string {
  return spansOf(text)
    .map((span) => (span.code ? span.text : change(span.text)))
    .join("");
}

/** The text with each code span blanked to the same length, so that a match in it is a position in the text. */
export function maskCode(text: string): string {
  return spansOf(text)
    .map((span) => (span.code ? `\`${"x".repeat(span.text.length - 2)}\`` : span.text))
    .join("");
}

export function codeIn(text: string): string[] {
  return spansOf(text).flatMap((span) => (span.code ? [span.text.replace(/^`+|`+$/g, "").trim()] : []));
}

/** Splits at each match of `separator` (a global pattern) that lies outside code. */
export function cutProse(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let done = 0;
  for (const match of maskCode(text).matchAll(separator)) {
    parts.push(text.slice(done, match.index));
    done = match.index + match[0].length;
  }
  return [...parts, text.slice(done)];
}

/** The same, with the parts trimmed and the empty ones left out. */
export const splitProse = (text: string, separator: RegExp): string[] =>
  cutProse(text, separator).flatMap((part) => part.trim() || []);

const SENTENCE_END = /(?<=[.!?]["')*]{0,2})(?<!\b(?:e\.g|i\.e|vs|etc|cf|approx|incl)\.) (?![a-z]+ )|(?<=[。！？])/g;

export const sentencesOf = (text: string): string[] => splitProse(text, SENTENCE_END);

/** In code, two stars are a power or a glob. */
export const withoutBold = (text: string): string => mapProse(text, (prose) => prose.replaceAll("**", ""));
