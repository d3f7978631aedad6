import { type Block, blocksOf } from "../../../text/markdown.js";
import { type Field, fieldNamed, plainName } from "../markdown/fields.js";
import { titleOf } from "../markdown/titles.js";

/** Reports word their headings freely ("Key insights for the team"), so one word decides. The first match wins. */
const SUBJECTS: [Field, RegExp][] = [
  [
    "status",
    /\b(?:metrics?|criteria|costs?|action items?|next steps|previous|preview|preparation|related|verification)\b/,
  ],
  ["lesson", /\b(?:lessons?|learnings?|learned|insights?|takeaways?|gotchas?|pitfalls?)\b/],
  ["advice", /\b(?:prevent\w*|guidance|best practices?)\b/],
  [
    "problem",
    /\b(?:mistakes?|challenges?|difficult\w+|inefficien\w+|improve\w*|differently|(?:didn.?t|did not) (?:work|go)|could (?:be|have \w+) better)\b/,
  ],
  ["worked", /\b(?:went well|worked)\b/],
];

export const headingsOf = (text: string): Block[] => blocksOf(text, "log").filter(({ type }) => type === "heading");

export const nameOf = (heading: string): string => plainName(titleOf(heading.replaceAll("_", " ")));

/** What a heading of a report says that its text is. */
export function subjectOf(heading: string): Field | undefined {
  const name = nameOf(heading);
  return SUBJECTS.find(([, words]) => words.test(name))?.[0] ?? fieldNamed(titleOf(heading));
}

/** Whether a heading or a file's name announces lessons, not merely notes or findings. */
export function announcesLessons(heading: string): boolean {
  const name = nameOf(heading);
  const inOtherLanguage = /[^ -~]/.test(name) && subjectOf(heading) === "lesson";
  // "Lesson planner" and "Add the lessons page" are a product's features.
  return (
    inOtherLanguage ||
    /^(?:\S+ ){0,3}(?:lessons|learnings|learned|gotchas|pitfalls|mistakes)(?:$| (?:and|from|for|to|in|learn\w+)\b)/.test(
      name,
    )
  );
}
