import type { Edit } from "../amendments/apply.js";
import type { Amendment } from "../domain/amendment.js";
import type { Visibility } from "../playbooks/visibility.js";
export declare const REVIEW_LABEL = "needs-human-review";
export declare const PROPOSAL_LABEL = "amendment";
export declare const LABELS: string[];
export declare const APPLY_SUBJECT = "docs(agents): apply playbook amendment";
export declare function proposalTitle({ amendmentType, proposedText }: Amendment): string;
export interface ProposalView {
    amendment: Amendment;
    edit: Edit;
    visibility: Visibility;
    isPull: boolean;
    repositoryUrl: string;
    template: string;
}
export declare function proposalBody({ amendment, edit, visibility, isPull, repositoryUrl, template }: ProposalView): string;
