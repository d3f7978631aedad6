import type { Statement, StatementKind } from "../../../domain/reflection.js";
import type { Entry } from "../../../evidence/entry.js";
import { joined } from "../../../text/leads.js";
import { forbids } from "../../../text/negation.js";
import { essenceOf } from "../../../text/tokens.js";
import { DATE_LABEL, type Field, fieldNamed, teaches } from "./fields.js";
import { isCondition, leadsOver, onlyAnnounces } from "./leads.js";
import { type Piece, type Section, withLabel } from "./sections.js";
import { titleOf, withoutDates, withoutLeadingDate } from "./titles.js";

/** A piece with all that belongs to it: the list under a label, or an item's sub-items. */
export interface Note {
  head: Piece;
  rest: Piece[];
}

export const hasLessonLabel = ({ head }: Note): boolean => teaches(head.field);

export function notesOf(pieces: readonly Piece[]): Note[] {
  const notes: Note[] = [];
  for (const piece of pieces) {
    const last = notes.at(-1);
    if (last && belongsTo(last, piece)) last.rest.push(piece);
    else notes.push({ head: piece, rest: [] });
  }
  return notes;
}

function belongsTo({ head, rest }: Note, piece: Piece): boolean {
  if (piece.type === "rule" || head.type === "rule" || piece.depth < 0) return false;
  if (head.depth < 0) return true;
  if (piece.type === "row" || head.type === "row") return false;
  if (head.text && DATE_LABEL.test(head.label ?? "")) return false;
  // A list belongs to the paragraph above it only if that introduces it.
  if (head.type === "paragraph" && !head.field && !/:\**$|^\*\*[^*]+\*\*$/.test(head.text)) return false;
  if (piece.depth > head.depth) return !piece.field || rest.length > 0 || (head.field !== undefined && !head.text);
  if (piece.label !== undefined) return false;
  if (piece.type === "paragraph")
    return (
      piece.depth === head.depth && (head.type === "item" || (head.field !== undefined && !rest.length && !head.text))
    );
  // The list under a bare label is often not indented.
  return (
    head.field !== undefined &&
    !head.text &&
    piece.depth === head.depth &&
    rest.every(({ depth }, at) => at > 0 || depth === head.depth)
  );
}

/** Among sub-items, "Wrong:" and "Right:" are what tells the two apart. */
const asSubItem = (piece: Piece) => ({ text: piece.field && piece.text ? withLabel(piece) : piece.text });

export const textOf = ({ head, rest }: Note): string =>
  joined([head, ...rest.filter((piece) => piece.field !== "status" || isCondition(piece)).map(asSubItem)]);

const KINDS: Record<Field, StatementKind> = {
  lesson: "lesson",
  advice: "lesson",
  problem: "improve",
  worked: "worked",
  status: "lesson",
};

export function statementOf(text: string, line: number, field: Field | undefined, passage = 0): Statement {
  return {
    kind: KINDS[field ?? "lesson"],
    text: withoutLeadingDate(text),
    line,
    passage,
    ...(field === "advice" && { advice: true }),
  };
}

/** Notes that tell one lesson together, `under` a heading that may name their field. A status report is left out. */
export function statementsOf(notes: readonly Note[], under?: Field): Statement[] {
  const told = notes.filter(({ head }) => head.field !== "status" && head.type !== "rule" && head.type !== "row");
  const hasRule = told.some(({ head }) => /^rule$/i.test(head.label ?? ""));
  let passages = 0;
  return told.flatMap((note) => {
    const { label = "", text } = note.head;
    // Beside a "Rule", the "Pattern" is the mistake that keeps being made.
    const field = hasRule && /^pattern$/i.test(label) ? "problem" : note.head.field;
    const within = field ?? under;
    const items = !text && (forbids(label) || /^do$/i.test(label)) ? itemsOf(note.rest) : [];
    return items.length > 1
      ? items.map((item) => noteStatement(item, within, ++passages))
      : [noteStatement(note, within)];
  });
}

export function noteStatement(note: Note, field: Field | undefined, passage = 0): Statement {
  const { line, caption, leads } = note.head;
  return captioned({ ...statementOf(textOf(note), line, field, passage), leads }, caption);
}

/** A label that says more than "here is a lesson" governs its text. */
function captioned(statement: Statement, caption: string | undefined): Statement {
  if (!caption) return statement;
  return onlyAnnounces(caption)
    ? { ...statement, label: caption }
    : { ...statement, leads: [...(statement.leads ?? []), caption] };
}

/** The items of a list, each with its sub-items. An item that only introduces its sub-items gives way to them. */
export function itemsOf(pieces: readonly Piece[]): Note[] {
  const items: Note[] = [];
  for (const piece of pieces) {
    const last = items.at(-1);
    const introduces =
      last && !last.rest.length && (last.head.field ? !last.head.text : /^.{0,50}:\*{0,2}$/.test(last.head.text));
    if (last && introduces && piece.depth > last.head.depth) items[items.length - 1] = { head: piece, rest: [] };
    else if (last && (piece.continues || (piece.depth > last.head.depth && last.head.type === "item")))
      last.rest.push(piece);
    else items.push({ head: piece, rest: [] });
  }
  return items;
}

/** A heading that is a lesson itself. */
export const headingStatement = (section: Section, field: Field | undefined): Statement => ({
  ...statementOf(withoutDates(section.heading), section.line, field),
  leads: leadsOver(section),
});

export function sectionEntry({ heading, line }: Section, statements: Statement[]): Entry {
  return { line, statements, title: titleOf(heading), heading: essenceOf(heading) || undefined };
}

/** A table row. Its columns are known by their names; if none is, every cell but a date or a word counts. */
export function rowEntry({ cells = [], header = [], line, leads }: Piece): Entry {
  const fields = header.map((name) => fieldNamed(name));
  const named = fields.some(teaches);
  const statements = cells.flatMap((cell, at) => {
    const field = fields[at];
    const counts = field ? field !== "status" : withoutLeadingDate(cell).length > (named ? 40 : 15);
    const statement = { ...statementOf(cell.replace(/<br ?\/?>/g, " "), line, field), leads };
    return counts ? [captioned(statement, header[at])] : [];
  });
  return { line, statements };
}

const POINTER =
  /^(?:[^[\]]{0,80}(?:→|->|:|—|-) )?(?:see:? )?\*{0,2}(?:\[[^\]]{1,200}\]\((?:#[^)]*|[^):]+\.md(?:#[^)]*)?)\)|`?[\w./-]+\.md`?(?= ?[—–:(-]|\.?$)|\[\[[^\]]+\]\])/i;

/** An index line: "[Testing](testing.md) — what we know of tests", "See docs/x.md". */
export function isPointer(text: string): boolean {
  const match = POINTER.exec(text);
  if (!match) return /^(?:see|moved to|archived (?:in|to))\b.{0,120}\.md\b.{0,60}$/i.test(text);
  return (
    text.length - match[0].length < 160 &&
    (/^\*{0,2}[[`]|^see|^[\w./-]+\.md/i.test(text) || match[0].length >= text.length - 2)
  );
}
