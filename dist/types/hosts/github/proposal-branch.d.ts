import type { Edit } from "../../amendments/apply.js";
import type { Amendment } from "../../domain/amendment.js";
import { type Playbooks } from "../../playbooks/library.js";
import type { Remote } from "./remote.js";
export interface ProposalBranch {
    head: string;
    date: string;
    /** A person added or amended a commit. */
    edited: boolean;
    place: string | undefined;
}
/** Our commit names its own tree. A commit on top has another message, and an amended one another tree. */
export declare function inspectBranch({ github }: Remote, { id }: Amendment): Promise<ProposalBranch | undefined>;
/**
 * Makes the amendment's branch hold its edit alone, on top of the default branch. A branch that a person edited is
 * left as it is. `expectNew` saves the look for a branch that should not exist yet.
 */
export declare function ensureBranch(remote: Remote, amendment: Amendment, edit: Edit, playbooks: Playbooks, expectNew: boolean): Promise<"ready" | "edited" | "refused">;
