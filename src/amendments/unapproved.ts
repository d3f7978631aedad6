import { type Amendment, findAmendment, isLiveRule, type State } from "../domain/amendment.js";
import { sourceOfRule } from "../sources/lookup.js";

/** Anyone could have written its words, or those of a rule that it removes or rewords. */
export function isFromOutside(amendment: Amendment, state: State): boolean {
  const { revertsId, replacesIds = [] } = amendment;
  return [amendment, ...[revertsId, ...replacesIds].map((id) => findAmendment(state, id))].some(
    (each) => each !== undefined && sourceOfRule(each).writtenBy === "anyone",
  );
}

/** A reviewer, say, could write to an agent this way, so the words wait until a person has approved them as a rule. */
export function hasUnapprovedWords(amendment: Amendment, state: State): boolean {
  const isApproved = isLiveRule(amendment) && !amendment.unreviewed && amendment.reviewedBy !== undefined;
  return !isApproved && isFromOutside(amendment, state);
}

export const unapprovedIds = (state: State): Set<string> =>
  new Set(state.amendments.filter((each) => hasUnapprovedWords(each, state)).map(({ id }) => id));

export const withoutUnapproved = (state: State): State => ({
  ...state,
  amendments: state.amendments.filter((each) => !hasUnapprovedWords(each, state)),
});
