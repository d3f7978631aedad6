import { frontMatterLines } from "../../../text/markdown.js";
import { fieldNamed, teaches } from "./fields.js";

const KEY = /^(\p{L}[\p{L} ]{0,40}): +\S+ +\S/u;
const MARKDOWN = /^(?:#{2,6} |(?:[-*] )?\*\*\p{L})/u;

const keyOf = (line: string) => KEY.exec(line)?.[1] ?? "";

/**
 * How many lines a log's front matter takes. Where lines of dashes separate entries, the first entry looks the same,
 * but it is Markdown, or has a lesson under a label that is capitalised, comes again, or is all that the file holds.
 */
export function logFrontMatterLines(text: string): number {
  const count = frontMatterLines(text);
  if (!count) return 0;
  const lines = text.split("\n");
  const body = lines.slice(count).filter((line) => line.trim());
  const isLesson = (line: string) => {
    const key = keyOf(line);
    if (!teaches(fieldNamed(key))) return false;
    return /^\p{Lu}/u.test(key) || !body.length || body.some((later) => later.startsWith(`${key}:`));
  };
  return lines.slice(0, count).some((line) => MARKDOWN.test(line) || isLesson(line)) ? 0 : count;
}

/** Whether a log that starts with this text has the same front matter, however it goes on. */
export function isFrontMatterSettled(start: string): boolean {
  if (!frontMatterLines(start)) return !frontMatterLines(`${start}\n---\n+++`);
  return !start.split("\n", logFrontMatterLines(start)).some((line) => teaches(fieldNamed(keyOf(line))));
}
