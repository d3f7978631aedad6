import type { Statement } from "../../../domain/reflection.js";
import type { Entry } from "../../../evidence/entry.js";
import type { Reader } from "../format.js";
import { fieldNamed } from "../markdown/fields.js";
import { itemsOf, type Note, notesOf, noteStatement, sectionEntry, textOf } from "../markdown/notes.js";
import { bySection } from "../markdown/by-section.js";
import type { Section } from "../markdown/sections.js";
import { withoutLeadingDate } from "../markdown/titles.js";

/** Words with which a line tells what to do or why, not just what was done. */
const TEACHES =
  /\b(?:must|should|always|never|avoid|prefer|don['’]t|cannot|can['’]t|does not|doesn['’]t|requires?|required|instead of|otherwise|beware|gotcha)\b/i;
const REPORTS = /^(?:\*\*)?(?:[A-Z][a-z]+ed|Wrote|Built|Ran|Made|Set up|Initial setup|All \d+|\d+ tests?)\b|✅/;
const TALLIES = /\b\d+(?:\/\d+)? tests?\b.{0,30}\bpass|^No (?:changes|new tests|regressions?)\b/i;
/** A note that the scribe copies into every agent's history. */
const BROADCAST = /^📌|^Team update/;

/** An agent's history is mostly a work report. A heading is one entry, and so is a bullet straight under "Learnings". */
export const readSquad: Reader = bySection((section): Entry[] => {
  const notes = notesOf(
    section.pieces.filter(({ type, text }) => type !== "rule" && type !== "row" && !BROADCAST.test(text)),
  );
  if (section.level <= 1 || BROADCAST.test(section.heading)) return [];
  if (fieldNamed(section.heading) !== "lesson")
    return [sectionEntry(section, lessonsIn(notes, isUnderLearnings(section)))];
  return notes.map((note) => ({ line: note.head.line, statements: lessonsIn([note], true) }));
});

const isUnderLearnings = ({ parents }: Section) => parents.some(({ heading }) => fieldNamed(heading) === "lesson");

function lessonsIn(notes: readonly Note[], underLearnings: boolean): Statement[] {
  const statements: Statement[] = [];
  const add = (note: Note, field: Note["head"]["field"], together: boolean) =>
    statements.push(noteStatement(note, field, together ? 0 : statements.length + 1));
  for (const note of notes) {
    const { field, label, text } = note.head;
    if (field === "status" || /^(summary|details)$/i.test(label ?? "")) continue;
    const listed = note.rest.length > 0 && (field ? !text : note.head.type === "paragraph" || /:\*{0,2}$/.test(text));
    for (const item of listed ? itemsOf(note.rest) : [note]) {
      const said = withoutLeadingDate(textOf(item));
      const plain =
        underLearnings && !(listed && label) && !REPORTS.test(said) && said.length >= 30 && !said.endsWith(":**");
      if (TALLIES.test(said) || said.length < 12) continue;
      if (field) add(item, field, !listed);
      else if (plain || (TEACHES.test(said) && !REPORTS.test(said))) add(item, undefined, false);
    }
  }
  return statements;
}
