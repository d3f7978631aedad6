import type { Reader } from "../format.js";
import { announcesLessons, headingsOf } from "./headings.js";
import { readLessons } from "./lessons.js";

/** The text with every line blanked that stands under no heading of lessons, nor in a section that `alsoKeeps`. */
export function lessonSectionsOf(text: string, alsoKeeps: (section: string[]) => boolean = () => false): string {
  const lines = text.split("\n");
  const kept = lines.map(() => "");
  const headings = headingsOf(text);
  let open: number | undefined;
  for (const [at, { depth, line, text: heading }] of headings.entries()) {
    if (open === undefined || depth <= open) open = announcesLessons(heading) ? depth : undefined;
    const end = (headings[at + 1]?.line ?? lines.length + 1) - 1;
    if (open === undefined && !alsoKeeps(lines.slice(line, end))) continue;
    for (let row = line - 1; row < end; row++) kept[row] = lines[row] ?? "";
  }
  return kept.join("\n");
}

/** A working file, in which the lessons stand among plans and progress. */
export const readLessonSections: Reader = (text, context) => readLessons(lessonSectionsOf(text), context);
