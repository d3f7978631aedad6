import type { Lesson } from "../coaching/guide/lessons.js";
import { inertForAgents as safe } from "../text/escape.js";

const LEADS = {
  prompt: "From this repository's logs, lessons that may bear on this task:",
  failure: "This repository's logs have met this error before. What was learned:",
};

function line({ text, approved, file }: Lesson): string {
  return `- ${safe(text)} (${approved ? "an approved rule" : "not approved by a person"}; ${safe(file)})`;
}

/** What a hook adds to a conversation. */
export const hookContext = (occasion: keyof typeof LEADS, lessons: readonly Lesson[]): string =>
  [LEADS[occasion], ...lessons.map(line)].join("\n");
