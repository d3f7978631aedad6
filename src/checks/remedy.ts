import { posix } from "node:path";
import type { Check } from "../domain/check.js";
import type { Remedy } from "../domain/remedy.js";
import { checkFrom } from "./file.js";

const slug = (text: string) => (text.toLowerCase().match(/[a-z\d]+/g) ?? []).join("-").slice(0, 40).replace(/-$/, "");

/**
 * The check for a chore whose command or pair of files is known. A lock file gets the command, since most changes to a
 * manifest leave it alone. A changelog gets none: nothing shows which changes call for an entry.
 */
export function checkForRemedy({ run, folder, change, after }: Remedy, rule: string): Check | undefined {
  if (change && !after) return undefined;
  const about = after ?? (folder ? [`${folder}/**`] : undefined);
  const demand = run ? { ran: run } : { also: change };
  const id = slug(run ?? `with ${posix.basename(after?.[0] ?? "")}`);
  const check = checkFrom({ id, rule, ...(about && { in: about }), ...demand });
  return "problem" in check ? undefined : check;
}
