import type { Amendment } from "../domain/amendment.js";
/** What a proposal's body was made from, so that a later run can tell whether it is out of date. */
export interface ProposalMarker {
    id: string;
    /** A hash of the rule and its file. */
    text: string;
    /** A hash of the lines around the edit. When they change, a PR conflicts. */
    place: string;
}
export declare const textHash: ({ proposedText, targetFile }: Pick<Amendment, "proposedText" | "targetFile">) => string;
export declare const proposalMarker: ({ id, text, place }: ProposalMarker) => string;
/** What one of our comments is for, such as `reply:123` or `reminder`. None of these is ever said twice. */
export declare const noticeMarker: (topics: readonly string[]) => string;
export declare const DASHBOARD_MARKER = "<!-- playbook-refine:dashboard -->";
/** A part of the dashboard that comes from the logs. A run that has not looked at them copies it as it is. */
export declare const markedPart: (key: string, text: string) => string;
