import type { Prepared } from "../markdown/stretches.js";
import { hasDate, startsWithDate, storyIn } from "../markdown/titles.js";
import { isLearningsLine, withPlainLabel } from "./ralph-labels.js";

export const namesStory = (heading: string): boolean => hasDate(heading) || storyIn(heading) !== undefined;

const RULE = /^(?:-{3,}|\*{3,}|_{3,}) *$/;
const BANNER = /^[=─━═]{3,} *$/;
const undecorated = (line: string) => line.replace(/^[=─━═*[ -]+|[=─━═* -]+$/g, "");

/** A line at the margin that begins with a date or a story, bare or after a label of one word. */
function mayOpenStory(line: string): boolean {
  if (line.length > 200 || /^(?:\s|[-*+] |\d+[.)] |[>|#`])/.test(line)) return false;
  const text = undecorated(line);
  const labelled = /^(?:story|task|date|iteration)\W{1,4}(.*)/i.exec(text)?.[1];
  return [text, labelled ?? ""].some((each) => startsWithDate(each) || startsWithStory(each));
}

/** "US-9 needs this too" is a sentence about a story. */
function startsWithStory(text: string): boolean {
  const story = storyIn(text);
  return story !== undefined && text.startsWith(story) && !/^ \p{Ll}/u.test(text.slice(story.length));
}

/** Whether one line gives the date and the other the story. */
const complete = (a: string, b: string) => hasDate(a) !== hasDate(b) && !(storyIn(a) && storyIn(b));

/**
 * Gives a heading to each story that has none. Many lines begin with a date or a story, so only the last ones before a
 * label for learnings count. Lines keep their numbers.
 */
export function withStoryHeadings(text: string): Prepared {
  const source = text.split("\n").map(withPlainLabel);
  const lines = [...source];
  const { unfenced, endsInFence } = withoutFenced(source);
  /** The last heading after which nothing above it matters. */
  let freshStart: number | undefined;
  /** The level of the story heading that we are under. */
  let storyLevel: number | undefined;
  /** What has begun a story that is still to tell its learnings. */
  let begunBy: "heading" | "rule" | undefined;
  let opening: number[] = [];
  for (const [at, line] of unfenced.entries()) {
    const level = /^#{1,6}(?= )/.exec(line)?.[0].length;
    if (isLearningsLine(line)) {
      if (!begunBy) makeHeading(lines, opening);
      [begunBy, opening] = [undefined, []];
    } else if (level !== undefined && (storyLevel === undefined || level <= storyLevel)) {
      const isStory = namesStory(line) && (level > 1 || mayOpenStory(line.slice(2)));
      storyLevel = isStory ? level : undefined;
      if (isStory || level < 3) [begunBy, opening, freshStart] = [isStory ? "heading" : undefined, [], at];
    } else if (RULE.test(line)) {
      [storyLevel, begunBy, opening] = [undefined, "rule", []];
    } else if (mayOpenStory(line) && !isUnderlined(source, at)) {
      const goesOn = opening[0] === at - 1 && complete(source[at - 1] ?? "", line);
      if (!goesOn && opening.length && begunBy === "rule") begunBy = undefined;
      if (goesOn) opening.push(at);
      else opening = [at];
    }
  }
  return { text: lines.join("\n"), isClosed: !endsInFence && freshStart === lines.length - 1 };
}

/** In code, `#` begins a comment and a date a line of output. A fence that is never closed hides nothing. */
function withoutFenced(source: readonly string[]) {
  const lines = [...source];
  let open: number | undefined;
  for (const [at, line] of source.entries()) {
    const [fence, info] = /^\s{0,8}(?:`{3,9}|~{3,9})([^`]*)$/.exec(line) ?? [];
    if (!fence) continue;
    if (open === undefined || info?.trim()) open = at;
    else {
      lines.fill("", open, at + 1);
      open = undefined;
    }
  }
  return { unfenced: lines, endsInFence: open !== undefined };
}

/** Such a title is a heading already. */
const isUnderlined = (lines: readonly string[], at: number) =>
  !lines[at - 1]?.trim() && /^(?:={3,}|-{4,}) *$/.test(lines[at + 1] ?? "") && !lines[at]?.includes(":");

function makeHeading(lines: string[], opening: readonly number[]): void {
  const [first] = opening;
  if (first === undefined) return;
  const heading = opening.map((at) => undecorated(lines[at] ?? "")).join(" - ");
  for (const at of opening) lines[at] = "";
  lines[first] = `## ${heading}`;
  // Else it would run on from the lesson above it.
  if (BANNER.test(lines[first - 1] ?? "")) lines[first - 1] = "";
}
