import { type Edit } from "../../amendments/apply.js";
import type { Amendment } from "../../domain/amendment.js";
import { type Playbooks } from "../../playbooks/library.js";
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
export type BranchOutcome = "ready" | "kept" | {
    why: string;
};
/** Our commit names its own tree. A commit on top has another message, and an amended one another tree. */
export declare function inspectBranch({ github }: Remote, { id }: Amendment): Promise<ProposalBranch | undefined>;
/** The playbook as a commit has it. */
export declare function playbookAt({ github, checkout }: Remote, commit: string, file: string): Promise<{
    tip: import("../../github/branches.js").Tip;
    text: string;
}>;
/**
 * Makes the amendment's branch hold its edit alone, on top of the default branch. A branch that a person edited is
 * left as it is, unless the rule was `reworded` since. `isNew` saves the look for a branch that should not exist yet.
 * `rebase` builds it anew even if it has the right edit.
 */
export declare function ensureBranch(remote: Remote, proposal: Proposal, { isNew, reworded, rebase }: {
    isNew?: boolean | undefined;
    reworded?: boolean | undefined;
    rebase?: boolean | undefined;
}): Promise<BranchOutcome>;
