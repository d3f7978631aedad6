import { groupBy } from "../../../domain/collections.js";
import { maskCode } from "../../../text/code-spans.js";
import type { Reader } from "../format.js";
import { instructs, PARTICIPLE } from "../markdown/bookkeeping.js";
import { fieldNamed, teaches } from "../markdown/fields.js";
import { bySection } from "../markdown/by-section.js";
import { sectionsOf } from "../markdown/outline.js";
import type { Piece, Section } from "../markdown/sections.js";
import { nameOf, subjectOf } from "./headings.js";
import { entriesIn } from "./lessons.js";

const TICKED = /^(?:[✓✔✅☑]|\[[xX]\])|[✓✔✅☑]\uFE0F?$/u;
/** A deed has no subject: "Added a flag". What follows "that" is a finding. */
const DEED = new RegExp(String.raw`^\W{0,2}(?:\p{L}+ly )?${PARTICIPLE}\b(?!\W+that\b)`, "iu");
const TALLY = /^(?:all )?\d+(?:\/\d+)? /i;
/** A path and what was done to it, or a label and nothing but a name. */
const LISTING = /^`[^` ]+`(?:$|:| [—–(-])|^[^:]{1,40}:\W*`[^`]+`$/;
const ONE_PARTICIPLE = new RegExp(`^${PARTICIPLE}$`, "u");

/** "Key learnings", "Import pattern", "Issues noted". */
const marksLessons = (heading: string) =>
  subjectOf(heading) !== "status" &&
  (teaches(subjectOf(heading)) ||
    nameOf(heading)
      .split(" ")
      .some((word) => teaches(fieldNamed(word) ?? fieldNamed(word.replace(/s$/, "")))));

/** "Verification", "Files moved", "Completed actions". */
function marksReport(heading: string): boolean {
  const words = nameOf(heading).split(" ");
  const isDone = words.length === 2 && ONE_PARTICIPLE.test(words[1] ?? "");
  return subjectOf(heading) === "status" || (isDone && !marksLessons(heading));
}

/** A remark in brackets that waits for the first entry, or a check that was ticked off under a finding. */
const isFiller = ({ type, depth, text }: Piece) =>
  type === "paragraph" ? /^\([^()]*\)$/.test(text) : depth > 1 && TICKED.test(text) && !instructs(text);

/** A notepad holds a report on each task, with the lessons among them. */
export const readNotepad: Reader = (text, context) => {
  const byParent = groupBy(sectionsOf(text, context), ({ parents }) => parents.at(-1)?.line);
  /** A task whose writer gave its lessons a heading has put the report elsewhere. */
  const setsLessonsApart = (task: Section | undefined) =>
    task !== undefined &&
    task.level > 1 &&
    (task.pieces.some(({ depth, field }) => depth < 0 && teaches(field)) ||
      (byParent.get(task.line) ?? []).some(({ heading }) => subjectOf(heading) === "lesson"));

  // It looks at the sections beside each, so every revision is read whole.
  return bySection((section) => {
    const { heading, level, parents } = section;
    const isUnderLessons = parents.some((each) => each.level > 1 && subjectOf(each.heading) === "lesson");
    const isBesideLessons = setsLessonsApart(section) || (setsLessonsApart(parents.at(-1)) && !marksLessons(heading));
    const isReport = level > 1 && (marksReport(heading) || (isBesideLessons && !isUnderLessons));
    const pieces = withoutReport(
      section.pieces.filter((piece) => !isFiller(piece)),
      isReport,
    );
    return pieces.length ? entriesIn({ ...section, pieces }) : [];
  })(text, { ...context, series: undefined });
};

const isReported = ({ text }: Piece) =>
  TICKED.test(text) || DEED.test(maskCode(text)) || TALLY.test(text) || LISTING.test(text);

/** From the first heading of a field on, the fields say what is what. Labelled lessons and rules always stay. */
function withoutReport(pieces: readonly Piece[], isReport: boolean): Piece[] {
  const firstField = pieces.findIndex(({ depth }) => depth < 0);
  const plain = firstField < 0 ? pieces : pieces.slice(0, firstField);
  const points = plain.filter(({ depth, field, type }) => depth <= 1 && !field && type !== "rule");
  // One bullet may merely look like a deed, as "Nested transactions deadlock" does. Half of a list does not.
  const reported = points.filter(isReported).length;
  const listsDeeds = reported > 1 && reported * 2 >= points.length;
  const staysAlone = (piece: Piece) =>
    piece.field !== undefined ||
    instructs(piece.text) ||
    !(isReport || TICKED.test(piece.text) || (listsDeeds && isReported(piece)));

  const kept: Piece[] = [];
  let head: { piece: Piece; stays: boolean } | undefined;
  for (const piece of plain) {
    const governs = head && piece.depth > head.piece.depth && (head.piece.depth > 0 || head.piece.field !== undefined);
    if (!head || !governs) head = { piece, stays: staysAlone(piece) };
    if (head.stays || teaches(piece.field)) kept.push(piece);
  }
  return [...kept, ...pieces.slice(plain.length)];
}
