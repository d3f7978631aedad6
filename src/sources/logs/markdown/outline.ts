import { maskCode } from "../../../text/code-spans.js";
import { type Block, blocksOf } from "../../../text/markdown.js";
import { withoutSecretCells } from "../../../text/secrets.js";
import { forbids } from "../../../text/negation.js";
import type { ReadContext } from "../format.js";
import { isBookkeeping } from "./bookkeeping.js";
import { apartFromValue, withoutCredits } from "./credits.js";
import { type Field, fieldNamed, teaches } from "./fields.js";
import { addLeads, hasOneTitle } from "./leads.js";
import { notEntries } from "./not-entries.js";
import { type Blanked, repair, type Repaired } from "./repair.js";
import { FIELD_HEADING, type Piece, type Section } from "./sections.js";
import { looseRows } from "./tables.js";
import { hasDate, occasionNamed } from "./titles.js";

export interface Outline {
  sections: Section[];
  /** The file's lines that became no piece. */
  omitted: Map<number, Blanked | "code" | "remark">;
}

/** A log's sections, without templates, indexes, digests and our own output. */
export function sectionsOf(source: string, context: ReadContext): Section[] {
  const { sections } = outlineOf(source, context);
  for (const section of sections) section.pieces = withoutCredits(section.pieces);
  return sections.filter(({ skipped }) => !skipped);
}

export function outlineOf(source: string, context: ReadContext): Outline {
  const outline = bareOutline(repaired(source, context));
  addLeads(outline.sections, hasOneTitle(outline.sections));
  return outline;
}

/** Once a table is taken apart, a cell no longer shows that it holds a secret. */
export const repaired = (source: string, context: ReadContext): Repaired => repair(withoutSecretCells(source), context);

/** The field that a heading names, if it may be no more than a label. */
export function fieldOfHeading(heading: string): Field | undefined {
  const label = heading.replace(/[:：]$/, "");
  if (hasDate(label)) return undefined;
  return fieldNamed(label) ?? (/^(summary|details|description)$/i.test(label) ? "lesson" : undefined);
}

/** An outline without leads. For a text that starts at a heading in the midst of a log, `above` is what that lies in. */
export function bareOutline({ text, lineOf, blanked }: Repaired, above?: readonly Section[]): Outline {
  const omitted: Outline["omitted"] = new Map(blanked);
  const root: Section = above?.[0] ?? { heading: "", level: 0, line: 1, parents: [], hasChildren: false, pieces: [] };
  const sections = above ? [] : [root];
  const open = [...(above ?? sections)];
  const blocks = blocksOf(text, "log");
  if (above && blocks[0]?.type !== "heading") return { sections, omitted };
  for (const [at, block] of blocks.entries()) {
    const current = open.at(-1) ?? root;
    if (block.type === "code" || isRemark(block)) {
      for (let line = block.line; line <= block.endLine; line++)
        omitted.set(lineOf(line), block.type === "code" ? "code" : "remark");
      continue;
    }
    if (block.type !== "heading") {
      for (const piece of piecesOf(block, current.pieces.at(-1)))
        current.pieces.push({ ...piece, line: lineOf(piece.line) });
      continue;
    }
    const label = block.text.replace(/[:：]$/, "");
    const field = fieldOfHeading(block.text);
    const next = blocks[at + 1];
    const holdsEntries = next?.type === "heading" && next.depth > block.depth;
    const line = lineOf(block.line);
    if (field && !holdsEntries && block.depth > current.level && (current.level > 1 || hasDate(current.heading))) {
      current.pieces.push({ ...FIELD_HEADING, line, label, field, caption: label });
      continue;
    }
    while ((open.at(-1)?.level ?? 0) >= block.depth) open.pop();
    const parent = open.at(-1) ?? root;
    parent.hasChildren = true;
    const inherited = parent.level > 1 && !hasDate(block.text) ? parent.skipped : undefined;
    const section: Section = {
      heading: block.text,
      level: block.depth,
      occasion: occasionNamed(block.text, block.depth),
      line,
      parents: [...open],
      hasChildren: false,
      pieces: [],
      skipped: notEntries(block.text) ?? inherited,
    };
    open.push(section);
    sections.push(section);
  }
  return { sections, omitted };
}

/** A paragraph all in italics is a remark about the file. */
const isRemark = ({ type, text }: Block) => type === "paragraph" && /^([*_])[^*_][^]*[^*_]\1$/.test(text);

/** As much of what follows a label as is needed to tell what it is. */
const LONGEST_VALUE = 300;

const LABEL =
  /(?:^[^\p{L}\p{N}*_`\n]{0,6}|→ |(?<=\s)(?=\*\*))(?:\*\*|__)?([\p{L}][^:：*\n`]{0,60}?)(?:(?:\*\*|__)? ?[:：](?:\*\*|__)?(?!\/\/|:)|\*\*$)/gmu;

/** "**What happened.** …" opens a field as "**What happened:** …" does. */
const withLabelColon = (text: string) =>
  text.replace(/^\*\*([^*.\n]{1,40})\.\*\*(?= )/, (whole, label: string) =>
    teaches(fieldNamed(label)) && !forbids(label) ? `**${label}:**` : whole,
  );

function piecesOf(block: Block, previous: Piece | undefined): Piece[] {
  const { type, line, depth, cells, header } = block;
  const text = type === "paragraph" ? withLabelColon(block.text) : block.text;
  const base = { line, depth, continues: false };
  if (type === "rule" || type === "row") return [{ ...base, type, text, cells, header }];
  if (type !== "paragraph" && type !== "item") return [];
  const rows = looseRows(block, previous?.header);
  if (rows) return rows.map((row) => ({ ...base, type: "row", ...row }));
  const pieces: Piece[] = [{ ...base, type, text: "" }];
  let done = 0;
  let lineAt = line;
  /** In "**Rule: close the pool.**", the value keeps the stars that open it. */
  let openBold = "";
  const close = (end: number) => {
    const last = pieces.at(-1);
    if (last) last.text = openBold + text.slice(done, end).trim();
  };
  let counted = 0;
  const keyed = text.split("\n").every((each) => /^\p{Ll}[\p{Ll}_ ]{0,30}: /u.test(each));
  for (const match of /[:：*]/.test(text) ? maskCode(text).matchAll(LABEL) : []) {
    const label = match[1] ?? "";
    const opensLine = match.index === 0 || text[match.index - 1] === "\n";
    const valueAt = match.index + match[0].length;
    const [value = ""] = text
      .slice(valueAt, valueAt + LONGEST_VALUE)
      .trim()
      .split("\n", 1);
    const named =
      fieldNamed(label) ?? (/^(summary|details)$/i.test(label) && match[0].includes("**") ? "lesson" : undefined);
    const field = (named ?? "problem") === "problem" && isBookkeeping(label, value) ? "status" : named;
    const marked = /\*\*|__|→/.test(match[0]);
    // In wrapped prose, a line may happen to begin with "error:". A label is marked or capitalised, unless all are
    // keys in lower case.
    const isKey = opensLine && keyed;
    const inProse =
      match.index > 0 &&
      !marked &&
      !isKey &&
      (/^\p{Ll}/u.test(label) || (/^(bad|good)$/i.test(label) && !pieces[0]?.field));
    const closesBold = /^[^*]+\*\*/.test(match[0]) && text.slice(0, match.index).split("**").length % 2 === 0;
    if (closesBold || (field ? inProse : !(opensLine && marked))) continue;
    for (; counted < match.index; counted++) if (text[counted] === "\n") lineAt++;
    close(match.index);
    if (match.index === 0) pieces.pop();
    const caption = field && match[0].replace(/[*_→:：]/g, "").trim();
    pieces.push({ type, line: lineAt, depth, continues: match.index > 0, label, field, caption, text: "" });
    openBold = field && match[0].split("**").length === 2 ? "**" : "";
    done = field ? valueAt : match.index;
  }
  close(text.length);
  return pieces.flatMap(apartFromValue);
}
