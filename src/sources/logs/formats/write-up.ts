import { posix } from "node:path";
import type { Statement } from "../../../domain/reflection.js";
import { blocksOf } from "../../../text/markdown.js";
import { essenceOf } from "../../../text/tokens.js";
import { type Reader, timesOf } from "../format.js";
import type { Field } from "../markdown/fields.js";
import { noteStatement, statementsOf } from "../markdown/notes.js";
import { sectionsOf } from "../markdown/outline.js";
import { dateIn, dayIn, titleOf } from "../markdown/titles.js";
import { isRetractedHeading, isRetractedStatus } from "../retractions.js";
import { frontMatterOf } from "./front-matter.js";
import { nameOf, subjectOf } from "./headings.js";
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

/** An exercise has a problem and a solution too. Only an incident has a cause, or a way to prevent it. */
export function isWriteUp(text: string): boolean {
  if (declaresOneLesson(text)) return true;
  const headings = blocksOf(text, "log").flatMap((block) => (block.type === "heading" ? block.text : []));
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

function statementsIn(parts: readonly Part[], leadField: Field | undefined): Statement[] {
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
      .map((note) => noteStatement(note, { field }));
  const rules = partsIn("rules").flatMap(({ part, named, heading }) =>
    pointsOf(part, subjectOf(heading) ?? "lesson", named),
  );
  const story = [...gist("problem", "problem"), ...gist("fix", rules.length ? "lesson" : "advice")];
  if (story.length) return asPassages(rules.length === 1 ? [[...story, ...rules.flat()]] : [story, ...rules]);
  return asPassages([leadOf(parts, leadField), ...rules]);
}

/** A note without chapters: its first paragraph or list, and what its labels mark ("Why:", "How to apply:"). */
function leadOf(parts: readonly Part[], field: Field | undefined): Statement[] {
  const notes = parts.filter(({ headings }) => !headings.some(chapterOf)).flatMap(proseOf);
  const [first] = notes;
  const opening = first && !first.head.field ? [noteStatement(first, { field })] : [];
  return [...opening, ...statementsOf(notes.filter(({ head }) => head.field))];
}

/** A file that tells one lesson: an incident's write-up, a memory, or a title and a paragraph. */
export const readWriteUp: Reader = (text, context) => {
  const matter = frontMatterOf(text);
  const type = matter.get("type") ?? "";
  if (OTHER_TYPES.includes(type)) return [];
  const sections = sectionsOf(text, context);
  // Feedback opens with its rule.
  const statements = statementsIn(partsOf(sections), type === "feedback" ? "advice" : undefined);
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
