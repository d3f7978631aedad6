import { type Amendment, findAmendment, isLiveRule, type State } from "../domain/amendment.js";
import type { Evidence } from "../domain/pattern.js";
import type { Effect } from "../effects/effects.js";
import { removalProposal } from "./record.js";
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

/** The removal of a harmful rule. It is proposed once: a person who said no has seen the verdict. */
export function removalIfHarmful(effect: Effect, state: State, context: PlanContext): Amendment | undefined {
  const rule = findAmendment(state, effect.id);
  if (effect.verdict !== "harmful" || !rule || !isLiveRule(rule)) return undefined;
  if (rule.editedByHand === "untagged" || rule.reviewedCycle === undefined) return undefined;
  const tried = state.amendments
    .filter(({ revertsId, replacesIds }) => revertsId === rule.id || replacesIds?.includes(rule.id))
    .some(({ purpose, status }) => status === "pending" || (purpose === "harmful" && status !== "superseded"));
  if (tried) return undefined;
  return {
    ...removalProposal(state, rule, effect.explanation, context),
    purpose: "harmful",
    supportingEvidence: citing(effect.setbacks),
  };
}
