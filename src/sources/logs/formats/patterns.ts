import type { Entry } from "../../../evidence/entry.js";
import type { Reader } from "../format.js";
import { headingStatement, notesOf, sectionEntry, statementsOf } from "../markdown/notes.js";
import { isBlank, isBlankHeading } from "../markdown/not-entries.js";
import { bySection } from "../markdown/by-section.js";
import type { Section } from "../markdown/sections.js";
import { entriesIn } from "./lessons.js";

const NUMBER = /^\W*(?:\p{L}+ )?#?\d{1,3}[.:)] /u;

/** A team's required reading: a numbered heading for each rule, then a wrong and a right example, and the reason. */
export const readPatterns: Reader = bySection((section) => {
  if (section.level < 2 || isBlankHeading(section.heading) || isBlank(section.heading.replace(NUMBER, ""))) return [];
  return NUMBER.test(section.heading) || showsExamples(section) ? [patternIn(section)] : entriesIn(section);
});

const showsExamples = ({ pieces }: Section) => pieces.some(({ depth, field }) => depth < 0 && field === "problem");

function patternIn(section: Section): Entry {
  const { heading, pieces } = section;
  // The examples are code, so the labelled paragraphs after them do not belong to "Wrong" or "Correct".
  const notes = notesOf(pieces.filter(({ depth }, at) => depth >= 0 || pieces[at + 1]?.label === undefined));
  const prose = statementsOf(notes).filter(({ text }) => text);
  const opensWithProse = pieces[0]?.label === undefined && prose.length > 0;
  const rule = headingStatement({ ...section, heading: heading.replace(NUMBER, "") }, "advice");
  return sectionEntry(section, opensWithProse ? prose : [rule, ...prose]);
}
