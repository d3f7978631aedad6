import { type Amendment, isPending } from "../domain/amendment.js";
import { unique } from "../domain/collections.js";
import { hazardIn } from "../rules/hazards.js";
import { ruleText } from "../rules/rule-text.js";
import { wasRedacted } from "../text/clean.js";

/** The wordings that a reviewer may take instead. A pasted one counts as the reviewer's own, so it is checked here. */
export function otherWordings(amendment: Amendment): string[] {
  const { amendmentType, purpose, proposedText, supportingEvidence } = amendment;
  // A removal or a replacement carries the evidence of the rule that it is about.
  if (!isPending(amendment) || amendmentType === "remove_rule" || purpose) return [];
  return unique((supportingEvidence?.pattern?.alternatives ?? []).map(ruleText))
    .filter((text) => text && text !== ruleText(proposedText) && !hazardIn(text) && !wasRedacted(text))
    .slice(0, 3);
}
