import type { Block } from "../text/markdown.js";

/** From the line of an opening marker to that of its closing one. */
export interface Span {
  line: number;
  endLine: number;
}

interface Marker {
  line: number;
  /** A `bare` marker opens a block only if a closing one has its name: `<!-- tool -->` and `<!-- /tool -->`. */
  kind: "opens" | "closes" | "bare";
  words: string[];
}

const OPENS = new Set(["begin", "start"]);
/** A generator keeps such a block, and rewrites all around it. */
const FOR_PEOPLE = new Set(["manual", "custom"]);
const MOST_MARKERS = 1000;

function markerOn(source: string, line: number): Marker | undefined {
  const text = source.trim();
  const inside = /^<!--(.{1,300}?)-->/.exec(text)?.[1] ?? /^<(\/?[a-z]+(?:-[a-z]+)+)>$/.exec(text)?.[1];
  if (inside === undefined || inside.includes("playbook-refine:")) return undefined;
  const all: string[] = inside.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const keyword = all.find((word) => OPENS.has(word) || word === "end");
  const closes = keyword === "end" || inside.trim().startsWith("/");
  return { line, kind: closes ? "closes" : keyword ? "opens" : "bare", words: all.filter((word) => word !== keyword) };
}

/** Whether the block says in so many words that something begins or ends here. */
export const isMarker = ({ type, text, depth }: Block): boolean =>
  type === "html" && !depth && (markerOn(text.split("\n")[0] ?? "", 0)?.kind ?? "bare") !== "bare";

function markedSpans(blocks: readonly Block[], lines: readonly string[]): (Span & { words: string[] })[] {
  const code = blocks.filter(({ type }) => type === "code");
  const markers = lines
    .flatMap((text, at) => markerOn(text, at + 1) ?? [])
    .slice(0, MOST_MARKERS)
    .filter(({ line }) => !code.some((block) => block.line <= line && line <= block.endLine));
  return markers.flatMap(({ line, kind, words }, at) => {
    if (kind === "closes") return [];
    const closers = markers.slice(at + 1).filter((each) => each.kind === "closes");
    // An opening marker often says more than its closing one: a version, a hash, a warning.
    const named = closers.find((each) => each.words.length && each.words.every((word, n) => word === words[n]));
    const end = named ?? (kind === "opens" ? closers[0] : undefined);
    return end ? [{ line, endLine: end.line, words }] : [];
  });
}

export interface Ownership {
  /** What other tools rewrite. */
  managed: Span[];
  /** What a generator sets aside for people. If there is any, the rest of the file is the generator's. */
  manual: Span[];
}

export function ownershipOf(blocks: readonly Block[], lines: readonly string[]): Ownership {
  const spans = markedSpans(blocks, lines);
  const manual = spans.filter(({ words }) => words.slice(0, 3).some((word) => FOR_PEOPLE.has(word)));
  return { managed: spans.filter((span) => !manual.includes(span)), manual };
}

/** Whether text on this line, or added right after it, would be lost when another tool next runs. */
export function isManaged({ managed, manual }: Ownership, line: number): boolean {
  const holds = (span: Span) => span.line <= line && line < span.endLine;
  return manual.length ? !manual.some(holds) : managed.some(holds);
}
