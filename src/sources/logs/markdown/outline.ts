import { maskCode } from "../../../text/code-spans.js";
import { type Block, blocksOf } from "../../../text/markdown.js";
import type { ReadContext } from "../format.js";
import { type Field, fieldNamed, plainName } from "./fields.js";
import { repair } from "./repair.js";
import { hasDate } from "./titles.js";

/** A paragraph or a list item, or the part of one that a label opens. */
export interface Piece {
  type: "paragraph" | "item" | "row" | "rule";
  line: number;
  /** How many lists it lies in. A field's heading has -1, since all that follows belongs to it. */
  depth: number;
  /** It goes on from an earlier piece of the same paragraph or item. */
  continues: boolean;
  label?: string;
  field?: Field;
  /** Without the label, if that names a field. */
  text: string;
  cells?: string[];
  header?: string[];
}

/** What stands under one heading. Sub-headings that only name a field ("### Fix") stay inside it. */
export interface Section {
  heading: string;
  /** 0 for the text above the first heading. */
  level: number;
  line: number;
  /** The sections that it lies in, the outermost first. */
  parents: Section[];
  hasChildren: boolean;
  pieces: Piece[];
}

const NOT_ENTRIES =
  /^(?:codebase patterns.*|(?:entry |lesson |log |journal )?(?:templates?|format)(?: for .*)?|examples?(?: entry| entries| lesson)?|how to (?:use|add|write|update).*|usage|instructions|purpose|about(?: this .*)?|curation rules|index|topic files|(?:table of )?contents|quick reference|status definitions|(?:core|project) context|playbook evolution|reflexion guidance|pre-emptive lessons|retry guidance.*)$/;

/** A log's sections, without templates, indexes, digests and our own output. */
export function sectionsOf(source: string, context: ReadContext): Section[] {
  const { text, lineOf } = repair(source, context);
  const root: Section = { heading: "", level: 0, line: 1, parents: [], hasChildren: false, pieces: [] };
  const sections = [root];
  const open = [root];
  const skipped = new Set<Section>();
  const blocks = blocksOf(text, "log");
  for (const [at, block] of blocks.entries()) {
    const current = open.at(-1) ?? root;
    if (block.type !== "heading") {
      for (const piece of piecesOf(block, current.pieces.at(-1)))
        current.pieces.push({ ...piece, line: lineOf(piece.line) });
      continue;
    }
    const label = block.text.replace(/[:：]$/, "");
    const field = hasDate(label)
      ? undefined
      : (fieldNamed(label) ?? (/^(summary|details|description)$/i.test(label) ? "lesson" : undefined));
    const next = blocks[at + 1];
    const holdsEntries = next?.type === "heading" && next.depth > block.depth;
    const line = lineOf(block.line);
    if (field && !holdsEntries && block.depth > current.level && (current.level > 1 || hasDate(current.heading))) {
      current.pieces.push({ type: "paragraph", line, depth: -1, continues: false, label, field, text: "" });
      continue;
    }
    while ((open.at(-1)?.level ?? 0) >= block.depth) open.pop();
    const parent = open.at(-1) ?? root;
    const section = {
      heading: block.text,
      level: block.depth,
      line,
      parents: [...open],
      hasChildren: false,
      pieces: [],
    };
    parent.hasChildren = true;
    if (NOT_ENTRIES.test(plainName(block.text)) || (skipped.has(parent) && parent.level > 1 && !hasDate(block.text)))
      skipped.add(section);
    open.push(section);
    sections.push(section);
  }
  return sections.filter((section) => !skipped.has(section));
}

const LABEL =
  /(?:^[^\p{L}\p{N}*_`\n]{0,6}|→ |(?<=\s)(?=\*\*))(?:\*\*|__)?([\p{L}][^:：*\n`]{0,60}?)(?:(?:\*\*|__)? ?[:：](?:\*\*|__)?(?!\/\/|:)|\*\*$)/gmu;

function piecesOf(block: Block, previous: Piece | undefined): Piece[] {
  const { type, line, depth, text, cells, header } = block;
  const base = { line, depth, continues: false };
  if (type === "rule" || type === "row") return [{ ...base, type, text, cells, header }];
  if (type !== "paragraph" && type !== "item") return [];
  // A paragraph all in italics is a remark about the file.
  if (type === "paragraph" && /^([*_])[^*_][^]*[^*_]\1$/.test(text)) return [];
  // A blank line cuts a table in two, and the rest parses as a paragraph.
  if (previous?.header && text.startsWith("|")) {
    const table = blocksOf(
      `|${previous.header.map(() => " h |").join("")}\n|${previous.header.map(() => "-|").join("")}\n${text}`,
      "log",
    );
    return table.map((row) => ({
      ...base,
      type: "row",
      line: line + row.line - 3,
      text: row.text,
      cells: row.cells,
      header: previous.header,
    }));
  }
  const pieces: Piece[] = [{ ...base, type, text: "" }];
  let done = 0;
  let lineAt = line;
  const close = (end: number) => {
    const last = pieces.at(-1);
    if (last) last.text = text.slice(done, end).trim();
  };
  let counted = 0;
  for (const match of /[:：*]/.test(text) ? maskCode(text).matchAll(LABEL) : []) {
    const label = match[1] ?? "";
    const field =
      fieldNamed(label) ?? (/^(summary|details)$/i.test(label) && match[0].includes("**") ? "lesson" : undefined);
    const opensLine = match.index === 0 || text[match.index - 1] === "\n";
    const marked = /\*\*|__|→/.test(match[0]);
    // In wrapped prose, a line may happen to begin with "error:". A label is marked or capitalised.
    const inProse =
      match.index > 0 && !marked && (/^\p{Ll}/u.test(label) || (/^(bad|good)$/i.test(label) && !pieces[0]?.field));
    if (field ? inProse : !(opensLine && marked)) continue;
    for (; counted < match.index; counted++) if (text[counted] === "\n") lineAt++;
    close(match.index);
    if (match.index === 0) pieces.pop();
    pieces.push({ type, line: lineAt, depth, continues: match.index > 0, label, field, text: "" });
    done = field ? match.index + match[0].length : match.index;
  }
  close(text.length);
  return pieces;
}
