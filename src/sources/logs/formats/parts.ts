import type { Statement } from "../../../domain/reflection.js";
import { maskCode } from "../../../text/code-spans.js";
import { forbids } from "../../../text/negation.js";
import { instructs } from "../markdown/bookkeeping.js";
import { type Field, fieldNamed } from "../markdown/fields.js";
import {
  headingStatement,
  isPointer,
  itemsOf,
  type Note,
  notesOf,
  noteStatement,
  rowEntry,
  textOf,
} from "../markdown/notes.js";
import type { Piece, Section } from "../markdown/sections.js";
import { titleOf } from "../markdown/titles.js";
import { isRetractedHeading } from "../retractions.js";

/** What stands under one heading of a report, whether or not that names a field. */
export interface Part {
  section: Section;
  /** The headings above it, the outermost first, without the file's title. */
  headings: string[];
  pieces: Piece[];
}

/** The parts that still hold, in order. */
export function partsOf(sections: readonly Section[]): Part[] {
  const title = sections.find(({ level }) => level > 0);
  const isTitle = (section: Section) => section.level === 0 || (section === title && section.level === 1);
  return sections
    .flatMap((section) => {
      const headings = [...section.parents, section].filter((each) => !isTitle(each)).map(({ heading }) => heading);
      const parts: Part[] = [{ section, headings, pieces: [] }];
      for (const piece of section.pieces) {
        if (piece.depth < 0) parts.push({ section, headings: [...headings, piece.label ?? ""], pieces: [] });
        else if (piece.type !== "rule") parts.at(-1)?.pieces.push(piece);
      }
      return parts;
    })
    .filter(({ headings }) => !headings.some(isRetractedHeading));
}

/** A bare command, path or link teaches nothing, and neither does a line that only introduces code. */
function says(note: Note): boolean {
  const text = textOf(note);
  return note.head.field !== "status" && /\p{L}/u.test(maskCode(text).replace(/`[^`]*`/g, "")) && !isPointer(text);
}

const isCaption = (note: Note) =>
  !note.rest.length && /^[^.]{0,60}:\**$/.test(note.head.text) && !instructs(note.head.text);

/** The paragraphs and items of a part that say something. */
export const proseOf = ({ pieces }: Part): Note[] =>
  notesOf(pieces.filter(({ type }) => type !== "row")).filter((note) => says(note) && !isCaption(note));

const said = (note: Note, under: Field | undefined) => noteStatement(note, note.head.field ?? under);

/** The points that notes make, each as the statements that tell it together. */
export function pointsIn(notes: readonly Note[], under?: Field): Statement[][] {
  const points: Statement[][] = [];
  for (const note of notes) {
    const { head, rest } = note;
    const isLeadIn = head.field ? !head.text : head.type === "paragraph" && /:\**$/.test(head.text);
    if (isLeadIn && rest.length) {
      for (const item of itemsOf(rest).filter(says)) points.push([noteStatement(item, head.field ?? under)]);
    } else if (points.length && (head.continues || head.depth > 1)) points.at(-1)?.push(said(note, under));
    else points.push([said(note, under)]);
  }
  return points;
}

/** The points of a part. `named` is the place of the heading that says what they are; one below that is a title. */
export function pointsOf(part: Part, field: Field, named: number): Statement[][] {
  const heading = part.headings.at(-1) ?? "";
  const notes = proseOf(part);
  const rows = part.pieces.filter(({ header = [] }) => header.some(namesLesson)).map((row) => rowEntry(row).statements);
  const isTitle = named < part.headings.length - 1 && !fieldNamed(heading) && !forbids(heading);
  if (!isTitle) return [...pointsIn(notes, field), ...rows];
  // "Testing" only names a topic; "Test the migration on a copy" is the point.
  const title = titleOf(heading);
  const opening = title.split(" ").length >= 4 ? [headingStatement(part.section, field)] : [];
  const isList = !opening.length && notes.every(({ head }) => head.type === "item" && !head.field);
  const points = pointsIn(notes, field);
  return [...(isList ? points : [[...opening, ...points.flat()]]), ...rows];
}

/** Whether a part lies under a heading such as "Examples" or "Verification". */
export const isAside = ({ headings }: Part): boolean =>
  headings.some((heading) => fieldNamed(titleOf(heading)) === "status");

const namesLesson = (column: string) => ["lesson", "advice"].includes(fieldNamed(column) ?? "");

/** Each point becomes a passage. */
export const asPassages = (points: readonly Statement[][]): Statement[] =>
  points.flatMap((point, passage) => point.map((statement) => ({ ...statement, passage })));
