import type { Entry } from "../../../evidence/entry.js";
import { forbids } from "../../../text/negation.js";
import type { Reader } from "../format.js";
import { asidesIn } from "../markdown/asides.js";
import { instructs } from "../markdown/bookkeeping.js";
import { DATE_LABEL, type Field, fieldNamed, plainName } from "../markdown/fields.js";
import { isBlankHeading } from "../markdown/not-entries.js";
import {
  hasLessonLabel,
  headingStatement,
  isPointer,
  itemsOf,
  type Note,
  notesOf,
  noteStatement,
  rowEntry,
  sectionEntry,
  statementOf,
  statementsOf,
  textOf,
} from "../markdown/notes.js";
import { bySection } from "../markdown/by-section.js";
import { type Piece, type Section, withLabel } from "../markdown/sections.js";
import { isStory } from "../markdown/stories.js";
import { hasDate, isUpkeep, startsWithDate, titleOf } from "../markdown/titles.js";

/** Lessons as headings, bullets, labelled paragraphs or table rows, in any mix. */
export const readLessons: Reader = bySection(entriesIn);

export function entriesIn(whole: Section): Entry[] {
  if (isBlankHeading(whole.heading)) return [];
  const asides = asidesIn(whole);
  // Rows stay for now, since they show that the prose beside them is a caption.
  const section = { ...whole, pieces: whole.pieces.filter((piece) => piece.type === "row" || !asides.has(piece)) };
  const notes = notesOf(section.pieces).filter((note) => note.head.type !== "rule" && !isPointer(textOf(note)));
  const rows = notes.filter(({ head }) => head.type === "row" && !asides.has(head)).map(({ head }) => rowEntry(head));
  const prose = notes.filter(({ head }) => head.type !== "row");
  const bare =
    !whole.pieces.length && !section.hasChildren && section.level > 1 && isSentence(titleOf(section.heading));
  if (bare) return [{ line: section.line, statements: [headingStatement(section, undefined)] }];
  if (isStory(section)) return [sectionEntry(section, statementsOf(prose, under(section)))];
  const entries = prose.some(hasLessonLabel) ? labelledEntries(section, prose) : plainEntries(section, prose);
  return [...rows, ...entries].sort((a, b) => a.line - b.line);
}

const isSentence = (title: string) => title.split(" ").length >= 5;

/** A heading that names one lesson, not a topic or a day under which many are listed. */
function namesOneLesson({ heading, level, hasChildren }: Section): boolean {
  const title = titleOf(heading);
  const numbered = /^\W*(?:lesson|L)[ -]?#?\d/i.test(heading);
  return (
    !hasChildren &&
    !isUpkeep(heading) &&
    title !== "" &&
    (hasDate(heading) || numbered || (level > 2 && isSentence(title)))
  );
}

/** What unlabelled text under a heading such as "Patterns That Don't Work" is. */
function under({ heading }: Section): Field | undefined {
  const name = plainName(heading);
  if (forbids(name) || /\bmistakes|corrections/.test(name)) return "problem";
  return /\bthat work|^what works/.test(name) || fieldNamed(heading) === "worked" ? "worked" : undefined;
}

/** "Mistake: … Fix: …". A new entry starts where a label comes round again, or at a title or bullet of its own. */
function labelledEntries(section: Section, notes: readonly Note[]): Entry[] {
  const groups: Note[][] = [];
  for (const [at, note] of notes.entries()) {
    const group = groups.at(-1);
    if (group && !startsEntry(group, note, notes[at + 1], section)) group.push(note);
    else groups.push([note]);
  }
  const [only] = groups;
  if (only && groups.length === 1 && (section.level > 1 || hasDate(section.heading)) && !ownsFields(only)) {
    const items = listsIn(only).flatMap(({ head, rest }) =>
      itemsOf(rest).map((item) => ({ item, within: head.field })),
    );
    const statements =
      items.length > 1 ? items.map(({ item, within }, at) => noteStatement(item, within, at)) : statementsOf(only);
    return [sectionEntry(section, statements)];
  }
  return groups.flatMap((group) => (group.some(hasLessonLabel) ? [groupEntry(group)] : plainEntries(section, group)));
}

/** Labels under which each item is a lesson of its own: the only label, or all of "Patterns", "Gotchas" and such. */
function listsIn(group: readonly Note[]): Note[] {
  const labelled = group.filter(hasLessonLabel);
  const namesMany = ({ head }: Note) =>
    head.field === "lesson" && /s$/.test(plainName(head.label ?? "")) && !/^details$/i.test(head.label ?? "");
  return labelled.every((note) => !note.head.text && (labelled.length === 1 || namesMany(note))) ? labelled : [];
}

/** The group's first line is its title, and the labels follow in the same paragraph or item. */
const ownsFields = ([first, second]: readonly Note[]) =>
  first !== undefined &&
  second !== undefined &&
  !first.head.field &&
  (second.head.continues || (first.head.type === "item" && second.head.depth > first.head.depth));

function startsEntry(group: readonly Note[], note: Note, next: Note | undefined, section: Section): boolean {
  const { head } = note;
  const isRepeat = (other: Note | undefined) =>
    other?.head.field !== undefined && group.slice(-20).some((each) => each.head.label === other.head.label);
  if (head.continues || (head.depth > 1 && group[0]?.head.type === "item")) return false;
  // A "Don't" that is listed beside a whole instruction is another one, and no part of it.
  const isSibling = (other: Note) => other.head.type === head.type && !other.head.field && instructs(other.head.text);
  if (head.type === "item" && forbids(head.label ?? "") && group.every(isSibling)) return true;
  if (head.field) return isRepeat(note) && group.some(hasLessonLabel);
  if (next && (ownsFields([note, next]) || isRepeat(next))) return true;
  return (
    !namesOneLesson(section) &&
    (head.type === "item" ? group[0]?.head.type === "item" && !group[0].head.field : ownsFields(group))
  );
}

function groupEntry(group: readonly Note[]): Entry {
  const [first, ...others] = group;
  const line = first?.head.line ?? 1;
  if (!first || first.head.field) return { line, statements: statementsOf(group) };
  const lead = textOf(first).replace(/^\*\*(?:critical|important|enhancement)\*{0,2}:\*{0,2} /i, "");
  // "2030-01-02 · model · 4/5" is a stamp; anything else before the labels is the lesson's title or its first part.
  if (lead.includes(" · ")) return { line, statements: statementsOf(others) };
  if (lead.length <= 120 && others.some(({ head }) => head.field === "problem"))
    return { line, title: titleOf(lead), statements: statementsOf(others) };
  // With only a reason after it, the first line is the advice itself.
  const field = others.some(({ head }) => head.field === "advice") ? undefined : "advice";
  return {
    line,
    statements: [{ ...statementOf(lead, line, field), leads: first.head.leads }, ...statementsOf(others)],
  };
}

/** In "- Tests: always close the pool", the label is the lesson's topic and opens no status report. */
function withoutStatus(notes: readonly Note[]): Note[] {
  const kept: Note[] = [];
  for (const { head, rest } of notes) {
    const { field, type, label = "", text, continues } = head;
    if (field !== "status") kept.push({ head, rest: [...rest] });
    else if (type === "item" && !DATE_LABEL.test(label) && instructs(text)) {
      const topical = { ...head, field: undefined, caption: undefined, text: withLabel(head) };
      const item = continues ? kept.at(-1) : undefined;
      if (item) item.rest.push(topical, ...rest);
      else kept.push({ head: topical, rest: [...rest] });
    }
  }
  return kept;
}

/** The list items among the notes, each with its later paragraphs. */
function itemsIn(notes: readonly Note[]): Note[] {
  const items: Note[] = [];
  for (const note of notes.flatMap(({ head, rest }) => itemsOf([head, ...rest]))) {
    if (note.head.type === "item") items.push(note);
    else if (note.head.depth > 0) items.at(-1)?.rest.push(note.head, ...note.rest);
  }
  return items.filter(({ head }) => !isPointer(head.text));
}

function plainEntries(section: Section, all: readonly Note[]): Entry[] {
  const within = under(section);
  const notes = withoutStatus(all);
  // Beside a table, or with nothing to introduce, a line that ends in a colon is a caption.
  const hasTable = section.pieces.some(({ type }) => type === "row");
  const isCaption = ({ text }: Piece) => hasTable || (text.endsWith(":") && notes.length === 1);
  const paragraphs = notes.filter(
    ({ head }) => head.type === "paragraph" && (startsWithDate(head.text) || !isCaption(head)),
  );
  const own = (note: Note): Entry => ({
    line: note.head.line,
    statements: [noteStatement(note, within)],
  });
  const standAlone = paragraphs.filter(
    ({ head }) => startsWithDate(head.text) || (section.level > 1 && /^\*\*[^*]+\*\*.{20}/s.test(head.text)),
  );
  const alone = new Set(standAlone);
  const items = itemsIn(notes.filter((note) => !alone.has(note) || note.rest.length > 0));

  const isTopic =
    section.level <= 1
      ? !hasDate(section.heading)
      : section.hasChildren || (!namesOneLesson(section) && (items.length > 2 || standAlone.length > 1));
  if (isTopic || (!paragraphs.length && !namesOneLesson(section))) return [...standAlone, ...items].map(own);
  if (paragraphs.length) return [sectionEntry(section, statementsOf(notes, within))];
  return [
    sectionEntry(
      section,
      items.map((note, at) => noteStatement(note, within, at)),
    ),
  ];
}
