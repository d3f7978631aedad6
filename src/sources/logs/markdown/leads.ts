import { memoize } from "../../../domain/collections.js";
import { endsInColon, leadsOf } from "../../../text/leads.js";
import { forbids } from "../../../text/negation.js";
import { fieldNamed } from "./fields.js";
import type { Piece, Section } from "./sections.js";
import { hasDate, isUpkeep, startsWithDate, withoutDates, withoutLeadingDate } from "./titles.js";

/** A field whose value says when the lesson beside it holds. */
export const isCondition = ({ label = "", text }: Piece): boolean =>
  /^(?:when|trigger)$/i.test(label) && !hasDate(text);
/** The sections of a napkin and of a self-improving agent's entry, which come with their templates. */
const STOCK_NAME = /^(?:corrections|patterns that work|domain notes|summary|details|description):?$/i;

/**
 * Whether a label or a heading only announces that lessons follow, as "Action" and "Key learnings" do. "Mistake",
 * "❌ Pattern", "Rule (Windows only)" and "Notes for the preview database" say more.
 */
export function onlyAnnounces(name: string): boolean {
  if (STOCK_NAME.test(name)) return true;
  const field = fieldNamed(name);
  const isBare = /^[\p{L}\p{M} /&'’:：*-]+$/u.test(name) && !/ for (?!next|future)/i.test(name);
  return (field === "lesson" || field === "advice" || field === "worked") && isBare && !forbids(name);
}

/** What a heading says of the text under it, in its own characters. */
export function headingLead(heading: string): string[] {
  const words = withoutDates(heading);
  return /\p{L}|❌/u.test(words) && !onlyAnnounces(words) && !isUpkeep(heading) ? [words] : [];
}

/** A piece as it was written, but for a date or a label that adds nothing. */
function pieceLead(piece: Piece): string[] {
  const { field, caption, text } = piece;
  if (field === "status" && !isCondition(piece)) return [];
  const label = caption === undefined || onlyAnnounces(caption) ? "" : `${caption}:`;
  const words = [label, withoutLeadingDate(text)].filter(Boolean).join(" ");
  return words && !onlyAnnounces(words) ? [words] : [];
}

export const hasOneTitle = (sections: readonly Section[]): boolean =>
  sections.filter(({ level }) => level === 1).length === 1;

/** Gives each piece the headings, lead-ins and parent items that govern it. */
export function addLeads(sections: readonly Section[], logHasOneTitle: boolean): void {
  /** The title of a log, and the sentences under it that tell what the log is for, govern none of its entries. */
  const isLogTitle = ({ level, heading }: Section) =>
    level === 0 || (level === 1 && logHasOneTitle && !forbids(heading) && !startsWithDate(heading));
  const leadOf = memoize((section: Section) => (isLogTitle(section) ? [] : headingLead(section.heading)));
  for (const section of sections) {
    const headings = [...section.parents, section].flatMap(leadOf);
    const isPreamble = ({ type, depth, text }: Piece) =>
      isLogTitle(section) && type === "paragraph" && !depth && /[.。!][*_]{0,2}$/.test(text);
    let condition: Piece[] = [];
    for (const [piece, above] of leadsOf(section.pieces.map(asNested))) {
      const own = piece.piece;
      const governing = above.map((each) => each.piece).filter((each) => !isPreamble(each) && leadsInto(each, own));
      const conditions = own.field === "advice" ? condition : [];
      own.leads = [...headings, ...[...governing, ...conditions].flatMap(pieceLead)];
      if (isCondition(own)) condition = [own];
      else if (own.field === "advice" || own.type === "rule") condition = [];
    }
  }
}

/** What governs a section's heading, where that is the lesson. */
export const leadsOver = ({ parents }: Section): string[] =>
  parents.flatMap(({ level, heading }) => (level > 1 || forbids(heading) ? headingLead(heading) : []));

/** A bare label ends in a colon. What a label opens in the middle of an item is a paragraph of that item. */
function asNested(piece: Piece) {
  const { type, depth, text, continues, field } = piece;
  return { piece, type: continues ? "paragraph" : type, depth, text: field && !text ? ":" : text };
}

/** A labelled piece is one of an entry's fields. The story above it does not govern it, but a parent item does. */
function leadsInto(above: Piece, piece: Piece): boolean {
  if (above.depth < 0 || endsInColon(above.text) || (above.type === "item" && !above.field)) return true;
  const isAnotherEntry = above.type === "paragraph" && hasDate(above.text.slice(0, 40));
  return piece.field === undefined && !isAnotherEntry;
}
