import { posix } from "node:path";
import type { Check } from "../domain/check.js";
import { commandsOf, namesCommand, type Remedy } from "../domain/remedy.js";
import { codeIn } from "../text/code-spans.js";
import { checkFrom } from "./file.js";

const slug = (text: string) => (text.toLowerCase().match(/[a-z\d]+/g) ?? []).join("-").slice(0, 40).replace(/-$/, "");

/** Of several commands that do the job, the one that the rule gives: as it spells it, unless that has a placeholder. */
function commandIn(rule: string, remedy: Remedy): string | undefined {
  const steps = codeIn(rule).flatMap((code) => code.replace(/\s#.*/g, "").split(/[;&|\n]+/));
  for (const command of commandsOf(remedy)) {
    const step = steps.find((each) => namesCommand(each, command))?.trim();
    if (step) return /^[\w .:/=@-]+$/.test(step) ? step : command;
  }
  return remedy.run;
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
  const run = commandIn(rule, remedy);
  const about = filesOf(remedy);
  const demand = run ? { ran: run } : { also: change };
  const id = slug(run ?? `with ${posix.basename(after?.[0] ?? "")}`);
  const check = checkFrom({ id, rule, ...(about && { in: about }), ...demand });
  return "problem" in check ? undefined : check;
}
