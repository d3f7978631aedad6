import type { Reader } from "../format.js";
import { hasLessonLabel, type Note, notesOf, sectionEntry, statementsOf } from "../markdown/notes.js";
import { bySection } from "../markdown/by-section.js";
import { hasDate } from "../markdown/titles.js";

const isLearning = ({ head }: Note) => head.field === "lesson" && !/^(why|note|tip)/i.test(head.label ?? "");

/** `## DATE - Title`, then `**Learning:**` and `**Action:**`. A persona file in the same folder has neither. */
export const readJules: Reader = bySection((section) => {
  const notes = notesOf(section.pieces);
  if (!notes.some(isLearning) && !(hasDate(section.heading) && !section.hasChildren)) return [];
  const labelled = notes.filter(hasLessonLabel);
  // An entry whose heading was lost starts where a label comes round again after an "Action".
  const groups: Note[][] = [[]];
  for (const note of labelled.length ? labelled : notes) {
    const last = groups.at(-1) ?? [];
    if (
      last.at(-1)?.head.field === "advice" &&
      note.head.field !== "advice" &&
      (note.head.field === "problem" || last.some(({ head }) => head.label === note.head.label))
    )
      groups.push([note]);
    else last.push(note);
  }
  return groups.map((group, at) =>
    at === 0 && (section.level > 1 || hasDate(section.heading))
      ? sectionEntry(section, statementsOf(group))
      : { line: group[0]?.head.line ?? section.line, statements: statementsOf(group), episode: undefined },
  );
});
