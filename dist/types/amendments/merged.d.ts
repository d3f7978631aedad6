import { type Amendment, type State } from "../domain/amendment.js";
/** The texts of some playbooks at one commit, by path. */
export type Texts = ReadonlyMap<string, string>;
/** What a merge did about an amendment. `keptIds` are rules that it was to replace, and left in force. */
export type Merged = {
    outcome: "nothing";
} | {
    outcome: "removed";
} | {
    outcome: "added";
    file: string;
    text: string;
    untagged: boolean;
    keptIds: string[];
};
/** Reads it off the playbooks just before and just after the merge, whatever people did to the PR. */
export declare function whatWasMerged(amendment: Amendment, state: State, before: Texts, after: Texts): Merged;
