import type { Edit } from "../../amendments/apply.js";
import type { Amendment } from "../../domain/amendment.js";
import { branchOf } from "../../domain/paths.js";
import { createCommit, headOf, pushCommit, readCommit } from "../../github/branches.js";
import { playbookChange, type Playbooks } from "../../playbooks/library.js";
import { placeHash } from "../../render/diff.js";
import { APPLY_SUBJECT } from "../../render/proposal.js";
import type { Remote } from "./remote.js";

export interface ProposalBranch {
  head: string;
  date: string;
  /** A person added or amended a commit. */
  edited: boolean;
  place: string | undefined;
}

/** Our commit names its own tree. A commit on top has another message, and an amended one another tree. */
export async function inspectBranch({ github }: Remote, { id }: Amendment): Promise<ProposalBranch | undefined> {
  const head = await headOf(github, branchOf(id));
  if (head === undefined) return undefined;
  const { message, treeSha, date } = await readCommit(github, head);
  return { head, date, edited: !message.includes(`Tree: ${treeSha}`), place: /^Place: (\w+)$/m.exec(message)?.[1] };
}

/**
 * Makes the amendment's branch hold its edit alone, on top of the default branch. A branch that a person edited is
 * left as it is. `expectNew` saves the look for a branch that should not exist yet.
 */
export async function ensureBranch(
  remote: Remote,
  amendment: Amendment,
  edit: Edit,
  playbooks: Playbooks,
  expectNew: boolean,
): Promise<"ready" | "edited" | "refused"> {
  const existing = expectNew ? undefined : await inspectBranch(remote, amendment);
  if (existing?.edited) return "edited";
  if (existing?.place === placeHash(edit)) return "ready";
  const message = (tree: string) =>
    `${APPLY_SUBJECT}\n\nAmendment: ${amendment.id}\nPlace: ${placeHash(edit)}\nTree: ${tree}\n`;
  const { sha } = await createCommit(
    remote.github,
    remote.tip,
    [playbookChange(playbooks, edit.file, edit.after)],
    message,
  );
  const result = await pushCommit(remote.github, branchOf(amendment.id), sha, existing ? "force" : "create");
  if (result === "stale" && expectNew) return ensureBranch(remote, amendment, edit, playbooks, false);
  return result === "protected" ? "refused" : "ready";
}
