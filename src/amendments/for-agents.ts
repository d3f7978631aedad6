import { type Amendment, findAmendment, isInForce, isPending, type State } from "../domain/amendment.js";
import { idsIn } from "../playbooks/tags.js";
import { hasUnapprovedWords, isFromOutside, unapprovedIds } from "./unapproved.js";

type Shown = Amendment & { diff?: string };

const WITHHELD = "A rule from code review. Its words are shown once a person has approved them.";
const GONE = "A rule that is no longer in the playbook.";

/** What an agent may be told of an amendment: no unapproved word of a review, and no word that a playbook has dropped. */
export function forAgents(amendment: Shown, state: State): Shown {
  const { status, appliedCycle, editedByHand, originalText, diff } = amendment;
  const bare = { ...amendment, rationale: "", supportingEvidence: undefined, diff: undefined };
  if (hasUnapprovedWords(amendment, state)) return { ...bare, proposedText: WITHHELD, reviewNotes: undefined };
  if (isFromOutside(amendment, state)) return { ...bare, reviewNotes: undefined };
  const wasApplied = status === "rolled_back" || appliedCycle !== undefined;
  if (wasApplied && !isInForce(amendment)) return { ...bare, proposedText: GONE };
  // The evidence is for the words that were proposed, and the rule may now say their opposite.
  if (!isPending(amendment) && (editedByHand ?? originalText) !== undefined) return bare;
  const hidden = unapprovedIds(state);
  const lines = diff?.split("\n").filter((line) => !idsIn(line).some((id) => hidden.has(id)));
  const { proposedText } = findAmendment(state, amendment.revertsId) ?? amendment;
  return { ...amendment, proposedText, diff: lines?.join("\n") };
}
