import type { Lesson } from "../coaching/guide/lessons.js";
import { inertForAgents as safe } from "../text/escape.js";
import { placeText } from "./links.js";

const LEADS = {
  prompt: "From this repository's logs, lessons that may bear on this task:",
  failure: "This repository's logs have met this error before. What was learned:",
};

function line(lesson: Lesson): string {
  const standing = lesson.approved ? "an approved rule" : "not approved by a person";
  return `- ${safe(lesson.text)} (${standing}; ${safe(placeText(lesson))})`;
}

/** What a hook adds to a conversation. */
export const hookContext = (occasion: keyof typeof LEADS, lessons: readonly Lesson[]): string =>
  [LEADS[occasion], ...lessons.map(line)].join("\n");
