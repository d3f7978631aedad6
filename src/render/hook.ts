import type { Lesson } from "../coaching/guide/lessons.js";
import type { Check, Violation } from "../domain/check.js";
import { cleanText } from "../text/clean.js";
import { inertForAgents as safe } from "../text/escape.js";
import { truncate } from "../text/format.js";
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

/** Codex takes the least: about 2,500 tokens. */
const MOST_BYTES = 5000;
const LONGEST_PATH = 300;

/**
 * Sends an agent back to the first violations, as many as fit, which `shown` counts. `prefix` leads from the top of the
 * repository to the project.
 */
export function stopMessage(
  violations: readonly Violation[],
  checks: readonly Check[],
  prefix: string,
): { text: string; shown: number } {
  const lines = ["Your changes break rules of this repository. Mend each, or tell the user why it should stay:"];
  for (const { check, rule, file, line } of violations) {
    const { ran, also } = checks.find(({ id }) => id === check) ?? {};
    const place = `${truncate(cleanText(prefix ? `${prefix}/${file}` : file), LONGEST_PATH)}:${line}`;
    const due = ran ? `Not run since your last change: ${ran}` : also ? `Not changed: ${also.join(", ")}` : "";
    const next = `- ${place}: ${rule} [${check}] ${truncate(cleanText(due), 500)}`.trimEnd();
    if (lines.length > 1 && Buffer.byteLength([...lines, next].join("\n")) > MOST_BYTES) break;
    lines.push(next);
  }
  const shown = lines.length - 1;
  const more = shown < violations.length ? [`And ${violations.length - shown} more.`] : [];
  return { text: [...lines, ...more].join("\n"), shown };
}
