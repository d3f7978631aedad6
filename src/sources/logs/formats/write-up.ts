import { posix } from "node:path";
import type { Statement } from "../../../domain/reflection.js";
import { essenceOf } from "../../../text/tokens.js";
import { type Reader, timesOf } from "../format.js";
import type { Field } from "../markdown/fields.js";
import { isBlank, isBlankHeading } from "../markdown/not-entries.js";
import { type Note, noteStatement, statementsOf } from "../markdown/notes.js";
import { sectionsOf } from "../markdown/outline.js";
import { dateIn, dayIn, titleOf } from "../markdown/titles.js";
import { isRetractedHeading, isRetractedStatus } from "../retractions.js";
import { frontMatterOf } from "./front-matter.js";
import { headingsOf, nameOf, subjectOf } from "./headings.js";
import { asPassages, isAside, type Part, partsOf, pointsOf, proseOf } from "./parts.js";

const INCIDENT_KEYS = ["problem_type", "root_cause", "symptoms", "symptom", "applies_when"];
/** The types of a memory. The others say who the user is, and where things are. */
const TEACHING_TYPES = ["feedback", "project"];
const OTHER_TYPES = ["user", "reference"];

/** Whether the front matter says that the file is one write-up or one memory. */
export function declaresOneLesson(text: string): boolean {
  const matter = frontMatterOf(text);
  const isMemory = [...TEACHING_TYPES, ...OTHER_TYPES].includes(matter.get("type") ?? "");
  return INCIDENT_KEYS.some((key) => matter.has(key)) || (isMemory && matter.has("description"));
}

/** A page on how to write one up: its title or date is still a blank, or it explains keys that it does not have. */
function isForm(text: string): boolean {
  const matter = frontMatterOf(text);
  const title = headingsOf(text).find(({ depth }) => depth === 1)?.text;
  if (isBlank(title ?? matter.get("title") ?? "") || isBlankHeading(matter.get("date") ?? "")) return true;
  const keys = INCIDENT_KEYS.filter((key) => key.includes("_"));
  return !declaresOneLesson(text) && keys.filter((key) => text.includes(key)).length > 1;
}

/** An exercise has a problem and a solution too. Only an incident has a cause, or a way to prevent it. */
export function isWriteUp(text: string): boolean {
  if (isForm(text)) return false;
  if (declaresOneLesson(text)) return true;
  const headings = headingsOf(text).map((block) => block.text);
  const looksBack = headings.some((heading) => /\b(?:cause|symptoms?|prevent\w*|learned)\b/.test(nameOf(heading)));
  return looksBack && headings.some((heading) => subjectOf(heading) === "problem");
}

/** What a heading of a write-up opens. `rules` are for next time; the `fix` tells what was done this time. */
type Chapter = "problem" | "fix" | "rules" | "other";

function chapterOf(heading: string): Chapter | undefined {
  const [subject, name] = [subjectOf(heading), nameOf(heading)];
  if (/^why\b/.test(name) || subject === "status" || subject === "worked") return "other";
  if (subject === "problem" || /^(?:the )?problem\b|\bcause\b/.test(name)) return "problem";
  if (/^(?:\w+ )?(?:solution|fix|resolution|workaround)\b/.test(name)) return "fix";
  return subject === undefined ? undefined : "rules";
}

function statementsIn(parts: readonly Part[], type: string): Statement[] {
  const placed = parts.map((part) => {
    const named = part.headings.findIndex(chapterOf);
    const heading = part.headings[named] ?? "";
    return { part, named, heading, chapter: isAside(part) ? "other" : chapterOf(heading) };
  });
  const partsIn = (chapter: Chapter) => placed.filter((each) => each.chapter === chapter);
  // The first paragraph says it; the rest is detail.
  const gist = (chapter: Chapter, field: Field) =>
    partsIn(chapter)
      .flatMap(({ part }) => proseOf(part))
      .slice(0, 1)
      .map((note) => noteStatement(note, field));
  const rules = partsIn("rules").flatMap(({ part, named, heading }) =>
    pointsOf(part, subjectOf(heading) ?? "lesson", named),
  );
  const story = [...gist("problem", "problem"), ...gist("fix", rules.length ? "lesson" : "advice")];
  if (story.length) return asPassages(rules.length === 1 ? [[...story, ...rules.flat()]] : [story, ...rules]);
  return asPassages([...lessonsOfNote(parts, type), ...rules]);
}

/**
 * A note without chapters: its first paragraph or list, and what its labels mark ("Why:", "How to apply:"). Where a
 * label comes round again, another lesson begins.
 */
function lessonsOfNote(parts: readonly Part[], type: string): Statement[][] {
  const notes = parts.filter(({ headings }) => !headings.some(chapterOf)).flatMap(proseOf);
  const groups: Note[][] = [];
  for (const [at, note] of notes.entries()) {
    const group = groups.at(-1);
    const next = notes[at + 1]?.head;
    const opensAnother = next?.field !== undefined && group?.some(({ head }) => head.label === next.label);
    const isInOpening = note.head.type === "item" && group?.at(-1) === notes[at - 1] && !notes[at - 1]?.head.field;
    if (group && (note.head.field || isInOpening)) group.push(note);
    else if (!group || opensAnother) groups.push([note]);
  }
  // Feedback opens with its rule, and a memory of the project with the state of things, which is no lesson.
  const opening = type === "feedback" ? "advice" : undefined;
  return groups.map((group) =>
    statementsOf(type === "project" ? group.filter(({ head }) => head.field) : group, opening),
  );
}

/** A file that tells one lesson: an incident's write-up, a memory, or a title and a paragraph. */
export const readWriteUp: Reader = (text, context) => {
  const matter = frontMatterOf(text);
  const type = matter.get("type") ?? "";
  if (OTHER_TYPES.includes(type)) return [];
  const sections = sectionsOf(text, context);
  const statements = statementsIn(partsOf(sections), type);
  if (!statements.length) return [];
  const top = sections.find(({ level }) => level === 1);
  const heading = top?.heading ?? matter.get("title") ?? "";
  const dates = [matter.get("date"), matter.get("created"), posix.basename(context.path), heading];
  const dated = dates.find((each) => dateIn(each ?? "")) ?? "";
  return [
    {
      line: top?.line ?? statements[0]?.line ?? 1,
      statements,
      title: titleOf(heading) || undefined,
      heading: essenceOf(heading || (matter.get("name") ?? "")) || undefined,
      occasion: dateIn(dated),
      day: dayIn(dated),
      times: timesOf(matter.get("recurrence_count") ?? matter.get("occurrences")),
      retracted: isRetractedHeading(heading) || isRetractedStatus(matter.get("status")),
    },
  ];
};
