import { type Amendment, type State } from "../domain/amendment.js";
/** Its words came from code review, or those of a rule that it removes or rewords did. */
export declare function isFromReviews(amendment: Amendment, state: State): boolean;
/** Anyone who reviews can write to an agent this way, so the words wait until a person has approved them as a rule. */
export declare function hasUnapprovedWords(amendment: Amendment, state: State): boolean;
export declare const unapprovedIds: (state: State) => Set<string>;
export declare const withoutUnapproved: (state: State) => State;
