import { posix } from "node:path";
import type { Reader } from "../format.js";
import { instructs } from "../markdown/bookkeeping.js";
import { announcesLessons, headingsOf } from "./headings.js";
import { isAboutFolder } from "./homes.js";
import { lessonSectionsOf } from "./lesson-sections.js";
import { readLessons } from "./lessons.js";
import { withoutIndex } from "./topic-index.js";
import { declaresOneLesson, isWriteUp, readWriteUp } from "./write-up.js";

/** In a folder of lessons, a file in which `read` finds no list of them may be one lesson itself. */
export const withLoneLesson =
  (read: Reader): Reader =>
  (text, context) => {
    const entries = read(text, context);
    const isLone = !entries.some(({ statements }) => statements.length);
    return isLone && !isAboutFolder(context.path) ? readWriteUp(text, context) : entries;
  };

/** A link to a file of the folder, or the name of one after "see" or an arrow. */
const TOPIC_FILE =
  /\]\((?!\.\.|\/)[^):]{1,200}\.md(?:#[^)]*)?\)|\[\[[^\]]{1,200}\]\]|(?:\bsee|\bdetails(?: in)?|→|->):? `?[\w-]{1,100}\.md\b|^\W{0,3}[\w-]{1,100}\.md\b/i;

/** A folder in which an agent keeps an index, single lessons, files of lessons, and notes on the project. */
export const readMemory: Reader = (text, context) => {
  const { name } = posix.parse(context.path);
  if (/^memory$/i.test(name))
    return readNotes(
      withoutIndex(text, (block) => TOPIC_FILE.test(block.text)),
      context,
    );
  if (isAboutFolder(context.path)) return [];
  if (announcesLessons(name.replaceAll("-", " ")) && !declaresOneLesson(text)) return readLessons(text, context);
  const isOneLesson = isWriteUp(text) && (declaresOneLesson(text) || !repeatsHeading(text));
  return (isOneLesson || /^feedback/i.test(name) ? readWriteUp : withLoneNote)(text, context);
};

function repeatsHeading(text: string): boolean {
  const headings = headingsOf(text).map((block) => block.text);
  return new Set(headings).size < headings.length;
}

const hasSections = (text: string) => headingsOf(text).some(({ depth }) => depth > 1);

function holdsRules(section: readonly string[]): boolean {
  const items = section.flatMap((line) => /^(?:[-*+]|\d+\.) (.+)/.exec(line)?.[1] ?? []);
  return items.length > 0 && items.filter((item) => instructs(item)).length * 3 >= items.length;
}

/** Of notes with sections, most describe the project. Those are taken that are headed as lessons, or list rules. */
const readSections: Reader = (text, context) => readLessons(lessonSectionsOf(text, holdsRules), context);

const readNotes: Reader = (text, context) => (hasSections(text) ? readSections : readLessons)(text, context);

const withLoneNote: Reader = (text, context) =>
  (hasSections(text) ? readSections : withLoneLesson(readLessons))(text, context);
