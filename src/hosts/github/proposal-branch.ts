import { type Edit, isCarriedOutIn, withPresentWords } from "../../amendments/apply.js";
import type { Amendment } from "../../domain/amendment.js";
import { branchOf } from "../../domain/paths.js";
import { createCommit, headOf, pushCommit, readCommit, readFiles } from "../../github/branches.js";
import { Refusal } from "../../github/errors.js";
import { playbookChange, type Playbooks } from "../../playbooks/library.js";
import { placeHash } from "../../render/diff.js";
import { APPLY_SUBJECT } from "../../render/proposal.js";
import { decode, encode } from "../../text/encoding.js";
import { fixForBranches } from "./refusals.js";
import type { Remote } from "./remote.js";

export interface ProposalBranch {
  head: string;
  date: string;
  /** A person added or amended a commit. */
  edited: boolean;
  place: string | undefined;
  /** The commit before, if the last one says that it is ours. */
  rewords: string | undefined;
}

/** An amendment, with the edit that its branch should hold. */
export interface Proposal {
  amendment: Amendment;
  edit: Edit;
  playbooks: Playbooks;
}

/** `kept` is a branch that was not rebuilt, and is good to merge all the same. `why` tells why one is not. */
export type BranchOutcome = "ready" | "kept" | { why: string };

/** Our commit names its own tree. A commit on top has another message, and an amended one another tree. */
export async function inspectBranch({ github }: Remote, { id }: Amendment): Promise<ProposalBranch | undefined> {
  const head = await headOf(github, branchOf(id));
  if (head === undefined) return undefined;
  const { message, treeSha, date, parent } = await readCommit(github, head);
  return {
    head,
    date,
    edited: !message.includes(`Tree: ${treeSha}`),
    place: /^Place: (\w+)$/m.exec(message)?.[1],
    rewords: message.includes(`Amendment: ${id}`) ? parent : undefined,
  };
}

function messageFor({ amendment, edit }: Proposal, tree: string | undefined): string {
  const trailers = [`Amendment: ${amendment.id}`, `Place: ${placeHash(edit)}`, ...(tree ? [`Tree: ${tree}`] : [])];
  return `${APPLY_SUBJECT}\n\n${trailers.join("\n")}\n`;
}

/** The playbook as a commit has it. */
export async function playbookAt({ github, checkout }: Remote, commit: string, file: string) {
  const tip = await readFiles(github, commit, checkout);
  return { tip, ...decode(await tip.files.read(file)) };
}

const MOST_RACES = 3;

/**
 * Makes the amendment's branch hold its edit alone, on top of the default branch. A branch that a person edited is
 * left as it is, unless the rule was `reworded` since. `isNew` saves the look for a branch that should not exist yet.
 * `rebase` builds it anew even if it has the right edit.
 */
export async function ensureBranch(
  remote: Remote,
  proposal: Proposal,
  { isNew = false, reworded = false, rebase = false },
): Promise<BranchOutcome> {
  for (let race = 0; race < MOST_RACES; race++) {
    const existing = isNew && !race ? undefined : await inspectBranch(remote, proposal.amendment);
    if (existing?.edited && !reworded) return "kept";
    if (existing && !existing.edited && !rebase && existing.place === placeHash(proposal.edit)) return "ready";
    const outcome = await (existing?.edited ? reword(remote, proposal, existing) : rebuild(remote, proposal, existing));
    if (outcome === "stale") continue;
    return outcome instanceof Refusal ? { why: await explain(remote, proposal, outcome) } : outcome;
  }
  return { why: `${branchOf(proposal.amendment.id)} kept changing under this run` };
}

const explain = async (remote: Remote, { amendment }: Proposal, { reason }: Refusal) =>
  `GitHub refused to write the branch ${branchOf(amendment.id)} (${reason}). ${await fixForBranches(remote)}`;

type Step = BranchOutcome | "stale" | Refusal;

async function rebuild(remote: Remote, proposal: Proposal, existing: ProposalBranch | undefined): Promise<Step> {
  const { amendment, edit, playbooks } = proposal;
  const changes = [playbookChange(playbooks, edit.file, edit.after)];
  const { sha } = await createCommit(remote.github, remote.memory.tip, changes, (tree) => messageFor(proposal, tree));
  const push = { branch: branchOf(amendment.id), from: existing?.head, to: sha, force: true };
  const result = await pushCommit(remote.github, push);
  if (!(result instanceof Refusal)) return result === "pushed" ? "ready" : result;
  if (!existing) return result;
  // A rule against force-pushes still lets a commit go on top.
  const onTop = await reword(remote, proposal, existing);
  if (onTop === "kept")
    remote.logger.warn(`The PR of ${amendment.id} may conflict: ${await explain(remote, proposal, result)}.`);
  return onTop;
}

/** Gives the rule its present words in a further commit, and leaves the rest of the branch alone. */
async function reword(remote: Remote, proposal: Proposal, { head, edited }: ProposalBranch): Promise<Step> {
  const { amendment, edit } = proposal;
  const branch = branchOf(amendment.id);
  const { tip, ...file } = await playbookAt(remote, head, edit.file);
  if (isCarriedOutIn(file.text, amendment, edit.before)) return "kept";
  const after = withPresentWords(file.text, amendment);
  if (after === undefined)
    return { why: `${edit.file} on the branch ${branch} has no line with this rule's tag. Edit that file by hand` };
  // Without the tree's name, the branch goes on counting as a person's, and is never rebuilt over their work.
  const message = (tree: string) => messageFor(proposal, edited ? undefined : tree);
  const content = encode({ ...file, text: after }, edit.file);
  const { sha } = await createCommit(remote.github, tip, [{ path: edit.file, content }], message);
  const result = await pushCommit(remote.github, { branch, from: head, to: sha });
  return result === "pushed" ? "ready" : result;
}
