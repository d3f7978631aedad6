import { groupBy } from "../../../domain/collections.js";
import type { ReadContext } from "../format.js";
import { asidesIn } from "../markdown/asides.js";
import { isBlankHeading } from "../markdown/not-entries.js";
import { isPointer, notesOf } from "../markdown/notes.js";
import { outlineOf } from "../markdown/outline.js";
import { type Piece, type Section, withLabel } from "../markdown/sections.js";
import type { Reason } from "./explanation.js";

/** A stretch of a file, cut out with no knowledge of the format that reads it. */
export interface Part {
  line: number;
  endLine: number;
  text: string;
  /** Its text without a label or a key: what a reader would take. */
  words: string;
  /** Why it would be left out, if it is. */
  reason?: Reason;
}

const KEY = /^[\s{[,-]*"?[\w.-]+"? ?[:=]/;

const linePart = (text: string, line: number, reason?: Reason): Part => ({
  line,
  endLine: line,
  text,
  words: text.replace(KEY, "").replace(/\\[nrt]/g, " "),
  reason,
});

/** JSON and YAML, line by line. */
export const recordParts = (text: string): Part[] =>
  text.split("\n").flatMap((line, at) => (line.trim() ? [linePart(line, at + 1, "other-field")] : []));

/** Markdown's headings, paragraphs, items, labelled fields and rows, and each line that is none of these. */
export function markdownParts(text: string, context: ReadContext): Part[] {
  const { sections, omitted } = outlineOf(text, context);
  const starts = groupBy(sections.flatMap(partsOf), ({ line }) => line);
  const parts: Part[] = [];
  let open: Part | undefined;
  for (const [at, source] of text.split("\n").entries()) {
    const line = at + 1;
    const starting = starts.get(line);
    const reason = omitted.get(line) ?? (/^[\s|:=-]*$|^\s*\|/.test(source) ? "markup" : undefined);
    if (starting) parts.push(...starting);
    else if (!source.trim()) open = undefined;
    else if (open && !reason) open.endLine = line;
    else parts.push(linePart(source, line, reason));
    if (starting ?? reason) open = starting?.at(-1);
  }
  return parts;
}

function partsOf(section: Section): Part[] {
  const { heading, level, line, pieces, skipped } = section;
  const whole = skipped ?? (isBlankHeading(heading) ? "template" : undefined);
  const reasons = reasonsIn(section);
  const title: Part = { line, endLine: line, text: heading, words: heading, reason: whole ?? "heading" };
  return [
    ...(level ? [title] : []),
    ...pieces.map((piece) => ({
      line: piece.line,
      endLine: piece.line,
      text: piece.type === "rule" ? "---" : withLabel(piece),
      words: piece.text,
      reason: whole ?? reasons.get(piece),
    })),
  ];
}

function reasonsIn(section: Section): Map<Piece, Reason> {
  const reasons = new Map<Piece, Reason>(asidesIn(section));
  for (const { head, rest } of notesOf(section.pieces)) {
    for (const piece of [head, ...rest].filter((each) => !reasons.has(each))) {
      if (piece.type === "rule") reasons.set(piece, "markup");
      else if (head.field === "status" || piece.field === "status") reasons.set(piece, "bookkeeping");
      else if (!piece.text || /:\**$/.test(piece.text)) reasons.set(piece, "label");
      else if (isPointer(piece.text)) reasons.set(piece, "index");
      else if (piece.type === "paragraph" && (section.level <= 1 || section.hasChildren))
        reasons.set(piece, "introduction");
    }
  }
  return reasons;
}
