import type { Lesson } from "../../coaching/guide/lessons.js";
import { type HookOptions, knownFixes, lessonsForPrompt } from "../../commands/hook.js";
import { tokensOf } from "../../text/tokens.js";
import type { HookEvent } from "./event.js";
import { errorLinesIn, errorMatcher } from "./known-error.js";

/** What follows is pasted material, which has words in common with everything. */
const LONGEST_TASK = 1500;
/** "Yes", "go on" and "fix it" are no task. */
const FEWEST_WORDS = 2;

/** The few lessons that bear on an event, the best first. */
export async function lessonsFor({ name, text }: HookEvent, options: HookOptions): Promise<Lesson[]> {
  if (text === undefined) return [];
  if (name === "UserPromptSubmit") {
    const task = text.slice(0, LONGEST_TASK);
    return tokensOf(task).length < FEWEST_WORDS ? [] : lessonsForPrompt(task, options);
  }
  const errors = errorLinesIn(text);
  return errors.length ? knownFixes(errorMatcher(errors), options) : [];
}
