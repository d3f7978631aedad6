import type { Amendment } from "../../domain/amendment.js";
import { type ProposalMarker } from "../../render/markers.js";
export declare function readProposalMarker(body: string): ProposalMarker | undefined;
export declare const withProposalMarker: (body: string, marker: ProposalMarker) => string;
export declare const readNoticeTopics: (body: string) => string[];
/** The lines that the diff in a proposal's body adds, or takes away. */
export declare function diffLines(body: string, sign: "+" | "-"): string[];
/** The rule in the diff of a proposal's body, as a reviewer left it. */
export declare function ruleInBody(body: string): string | undefined;
/** The rule in a body, if it is neither the stored one nor the one that we wrote there. A removal has none to edit. */
export declare function editInBody(body: string, { amendmentType, proposedText, targetFile }: Amendment): string | undefined;
export declare const readParts: (body: string) => Map<string, string>;
/** Links to the logs name a commit. The old ones stay true, so a new commit alone is no reason for an edit. */
export declare function readsTheSame(a: string, b: string): boolean;
