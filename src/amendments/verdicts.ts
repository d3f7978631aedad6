import { type Amendment, findAmendment, isLiveRule, type State } from "../domain/amendment.js";
import { maxBy, unique } from "../domain/collections.js";
import type { Evidence } from "../domain/pattern.js";
import type { Effect } from "../effects/effects.js";
import { hazardIn } from "../rules/hazards.js";
import { needsTheLog } from "../rules/references.js";
import { ruleText } from "../rules/rule-text.js";
import { codeIn } from "../text/code-spans.js";
import { uncapitalised } from "../text/format.js";
import { removalProposal, replacementProposal } from "./record.js";
import type { PlanContext } from "./work.js";

/** Keeps a rule's verdict, with the counts that it rested on, when it changes. */
export function recordVerdicts(state: State, effects: readonly Effect[]): State {
  const amendments = state.amendments.map((amendment) => {
    const effect = effects.find(({ id }) => id === amendment.id);
    if (!effect || !isLiveRule(amendment) || effect.verdict === (amendment.effect?.verdict ?? "too-early"))
      return amendment;
    return { ...amendment, effect: { verdict: effect.verdict, before: effect.before, after: effect.after } };
  });
  return { ...state, amendments };
}

const citing = (evidence: readonly Evidence[]) => {
  const cycles = evidence.map(({ cycle }) => cycle);
  return { pattern: { frequency: evidence.length, cycles, evidence: evidence.slice(0, 10) }, exampleCycles: cycles };
};

/** What a verdict calls for. Each is proposed once for a rule: a person who said no has seen the verdict. */
export function proposalFor(effect: Effect, state: State, context: PlanContext): Amendment | undefined {
  const rule = findAmendment(state, effect.id);
  if (!rule || !isLiveRule(rule) || rule.editedByHand === "untagged" || rule.reviewedCycle === undefined)
    return undefined;
  const followUps = state.amendments.filter(
    ({ revertsId, replacesIds }) => revertsId === rule.id || replacesIds?.includes(rule.id),
  );
  const tried = (purpose: Amendment["purpose"]) =>
    followUps.some((each) => (each.purpose === purpose && each.status !== "superseded") || each.status === "pending");

  if (effect.verdict === "harmful" && !tried("harmful")) {
    return {
      ...removalProposal(state, rule, effect.explanation, context),
      purpose: "harmful",
      supportingEvidence: citing(effect.setbacks),
    };
  }
  // A person's own wording is theirs, and a rule that was sharpened once needs a check, not more prose.
  if (effect.verdict !== "ignored" || tried("sharpen") || rule.purpose === "sharpen" || rule.editedByHand)
    return undefined;
  const rationale = `${effect.explanation} Prose has failed here once: a lint rule, a test or a hook that checks this would hold better than any wording.`;
  const proposal = replacementProposal(
    state,
    [rule],
    sharpened(rule.proposedText, effect.recurrences),
    rationale,
    context,
  );
  const { pattern, exampleCycles } = citing(effect.recurrences);
  return {
    ...proposal,
    purpose: "sharpen",
    supportingEvidence: { pattern: { ...rule.supportingEvidence?.pattern, ...pattern }, exampleCycles },
    evidenceIds: unique([...(proposal.evidenceIds ?? []), ...effect.recurrences.map(({ id }) => id)]),
    passageIds: unique([...(proposal.passageIds ?? []), ...effect.recurrences.map(({ passageId }) => passageId)]),
  };
}

/** Makes the rule a step with a moment, in the words of a later entry if that names a command that the rule lacks. */
function sharpened(rule: string, recurrences: readonly Evidence[]): string {
  const instructions = recurrences
    .flatMap(({ text, kind }) => (kind ? text : []))
    .filter((text) => text.length <= 240 && !needsTheLog(text) && !hazardIn(text));
  const best = maxBy([rule, ...instructions], (text) => Math.min(1, codeIn(text).length)) ?? rule;
  return ruleText(
    `Before you call any task done, check that you kept to this: ${uncapitalised(best).replace(/\.$/, "")}.`,
  );
}
