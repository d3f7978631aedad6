import { messageOf } from "../../domain/errors.js";
import { BRANCH_PREFIX } from "../../domain/paths.js";
import { headOf } from "../../github/branches.js";
import { explained, orRefusal, Refusal } from "../../github/errors.js";
import type { Remote } from "./remote.js";

/** `what` continues "Could not". */
export const couldNot = (what: string, { error }: Refusal): string =>
  `Could not ${what}: ${messageOf(explained(error))}`;

/** Does one thing that the rest of the run can do without. If GitHub refuses it, this warns and gives false. */
export async function attempt({ logger }: Remote, what: string, work: Promise<unknown>): Promise<boolean> {
  const result = await orRefusal(work);
  if (result instanceof Refusal) logger.warn(couldNot(what, result));
  return !(result instanceof Refusal);
}

/** What a person can do when one of our own branches is refused. */
export async function fixForBranches({ github }: Remote): Promise<string> {
  // Git keeps branches like files, so there can be no `a/b` beside an `a`.
  const folder = BRANCH_PREFIX.slice(0, -1);
  return (await headOf(github, folder)) === undefined
    ? `Exempt "${BRANCH_PREFIX}**" from your branch rules, and give the token "contents: write"`
    : `Rename or delete the branch "${folder}", which blocks every branch named "${BRANCH_PREFIX}…"`;
}
