import { posix } from "node:path";
import type { Check } from "../domain/check.js";
import { commandsOf, namesCommand, type Remedy } from "../domain/remedy.js";
import { choreOf, stepsIn, toolsRunBy } from "../project/tools.js";
import { instructs, moodOf } from "../rules/mood.js";
import { codeIn } from "../text/code-spans.js";
import { checkFrom } from "./file.js";

const slug = (text: string) => (text.toLowerCase().match(/[a-z\d]+/g) ?? []).join("-").slice(0, 40).replace(/-$/, "");

const COMMENT = /(?:^|\s)#.*/g;

/** No placeholder, and no file that only stands as an example. */
const isPlain = (step: string) => /^[\w .:/=@+-]+$/.test(step) && !/ \S*(?:\w\.\w+|path\/to\S*)(?: |$)/.test(step);

/**
 * The best command for a chore in the code of a text, as that spells it: one of the remedy's, or else any that runs the
 * chore's tool. The best has the lowest rank.
 */
export function commandGiven(text: string, remedy: Remedy): { command: string | undefined; rank: number } | undefined {
  const steps = codeIn(text).flatMap((code) => stepsIn(code.replace(COMMENT, "")));
  const commands = commandsOf(remedy);
  const isOrder = instructs(moodOf(text).mood);
  for (const [rank, command] of commands.entries()) {
    const step = steps.find((each) => namesCommand(each, command));
    if (step) return { command: isPlain(step) ? step : command, rank };
  }
  // A later one may only tell what the first does.
  const own = isOrder ? steps : stepsIn(codeIn(text)[0]?.replace(COMMENT, "") ?? "");
  const step = own.find((each) => toolsRunBy(each).some((tool) => remedy.chores?.includes(choreOf(tool))));
  if (step === undefined) return undefined;
  // The playbook may still give a tool that was replaced.
  const isInUse = toolsRunBy(step).some(({ name }) => commands.some((command) => name.test(command)));
  return { command: isPlain(step) ? step : remedy.run, rank: commands.length + Number(!isInUse) };
}

/** Undefined for all files. A change to the docs alone does not call for the linter. */
function filesOf({ after, folder, reads = [] }: Remedy): string[] | undefined {
  if (after) return after;
  if (folder) return [`${folder}/**`];
  if (!reads.length) return undefined;
  return [reads.length > 1 ? `**/*.{${reads.join()}}` : `**/*.${reads.join()}`];
}

/**
 * The check for a chore whose command or pair of files is known. A lock file gets the command, since most changes to a
 * manifest leave it alone. A changelog gets none: nothing shows which changes call for an entry.
 */
export function checkForRemedy(remedy: Remedy, rule: string): Check | undefined {
  const { change, after } = remedy;
  if (change && !after) return undefined;
  const run = commandGiven(rule, remedy)?.command ?? remedy.run;
  const about = filesOf(remedy);
  const demand = run ? { ran: run } : { also: change };
  const id = slug(run ?? `with ${posix.basename(after?.[0]?.replace("/**", "") ?? "")}`);
  const check = checkFrom({ id, rule, ...(about && { in: about }), ...demand });
  return "problem" in check ? undefined : check;
}
