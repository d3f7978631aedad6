import { type Amendment, type State } from "../domain/amendment.js";
type Shown = Amendment & {
    diff?: string;
};
/** What an agent may be told of an amendment: no unapproved word of a review, and no word that a playbook has dropped. */
export declare function forAgents(amendment: Shown, state: State): Shown;
export {};
