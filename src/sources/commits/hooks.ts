import type { PatternFlag } from "../../domain/pattern.js";
import { commandsOf } from "../../domain/remedy.js";
import { choreOf, toolsNamedIn } from "../../project/tools.js";
import type { Lesson } from "./lessons.js";

/** A git hook's file as it is, and as it was when a chore was last made up for. */
export interface Hook {
  path: string;
  now: string;
  then: string;
}

function sees(text: string, { remedy }: Lesson): boolean {
  const tools = toolsNamedIn(text).map(choreOf);
  const staged = text.includes("lint-staged") ? ["format js", "lint js"] : [];
  return (
    commandsOf(remedy).some((command) => text.includes(command)) ||
    remedy.chores?.every((chore) => [...tools, ...staged].includes(chore)) === true
  );
}

/** A chore has ended if a hook has taken it over since. One that was forgotten despite its hook has not. */
export function endedByHook(lesson: Lesson, hooks: readonly Hook[]): PatternFlag | undefined {
  if (hooks.some(({ then }) => sees(then, lesson))) return undefined;
  const hook = hooks.find(({ now }) => sees(now, lesson));
  return hook && { type: "stale", detail: `a hook in ${hook.path} has seen to it since` };
}
