// A chore is known by its command or its files, so other amendments can be about it without sharing its evidence.
import { isPending, type State } from "../domain/amendment.js";
import type { Check } from "../domain/check.js";
import type { Pattern } from "../domain/pattern.js";
import { commandsOf, namesCommand, type Remedy } from "../domain/remedy.js";
import { codeIn } from "../text/code-spans.js";
import type { Objection } from "./checks.js";
import { RULE_WENT } from "./kept-checks.js";

const runsAny = (code: string, remedy: Remedy) => commandsOf(remedy).some((command) => namesCommand(code, command));

const isFor = (check: Check, remedy: Remedy) =>
  check.ran === undefined ? !!check.also && check.in?.join() === remedy.after?.join() : runsAny(check.ran, remedy);

export function objectionToChore({ remedy, evidence }: Pattern, { amendments }: State): Objection | undefined {
  if (!remedy) return undefined;
  const gives = (line: string) => codeIn(line).some((code) => runsAny(code, remedy)) || runsAny(line, remedy);
  const repair = amendments
    .filter(isPending)
    .find(({ lines }) => lines && "replace" in lines && lines.replace.some(({ to }) => gives(to)));
  if (repair) return { reason: "already-pending", detail: `${repair.id} puts its command in ${repair.targetFile}` };

  const removal = amendments.findLast(({ engine, check }) => engine === RULE_WENT && check && isFor(check, remedy));
  const since = Date.parse(removal?.proposedAt ?? "");
  if (!removal || evidence.some(({ observedAt = "" }) => Date.parse(observedAt) > since)) return undefined;
  return { reason: "no-new-evidence", detail: "its rule was taken out of the playbook, and it has not come up since" };
}
