import { type Amendment, findAmendment, isLiveRule, type State, succeeds } from "../domain/amendment.js";
import { unique } from "../domain/collections.js";
import type { Evidence } from "../domain/pattern.js";
import type { Proposal } from "../domain/proposal.js";
import { hasVerdict } from "../effects/check-history.js";
import type { Effect } from "../effects/effects.js";
import { removalProposal, type Rewrite, rewriteProposal } from "./record.js";

/** Keeps a rule's verdict, with the counts that it rested on, when it changes; and the pull requests that it is judged by. */
export function recordVerdicts(state: State, effects: readonly Effect[]): State {
  const amendments = state.amendments.map((amendment) => {
    const effect = effects.find(({ id }) => id === amendment.id);
    if (!effect || amendment.status !== "approved" || !hasVerdict(amendment)) return amendment;
    const { verdict, before, after, matchedBy, pulls, checks } = effect;
    const isByOtherMeans = checks?.join() !== amendment.effect?.checks?.join();
    if (isByOtherMeans) return { ...amendment, effect: { verdict, before, after, matchedBy, checks } };
    // A run with no model knows less than the one that had it.
    if (amendment.effect?.matchedBy !== undefined && matchedBy === undefined && verdict === "unclear") return amendment;
    const counted = pulls ? { ...amendment, pulls } : amendment;
    if (verdict === (amendment.effect?.verdict ?? "too-early")) return counted;
    return {
      ...counted,
      effect: { verdict, before, after, checks, matchedBy: matchedBy ?? amendment.effect?.matchedBy },
    };
  });
  return { ...state, amendments };
}

const citing = (evidence: readonly Evidence[]) => {
  const cycles = evidence.map(({ cycle }) => cycle);
  return { pattern: { frequency: evidence.length, cycles, evidence: evidence.slice(0, 10) }, exampleCycles: cycles };
};

/** The removal of a harmful rule. It is proposed once: a person who said no has seen the verdict. */
export function removalIfHarmful(effect: Effect, state: State): Proposal | undefined {
  const rule = findAmendment(state, effect.id);
  if (effect.verdict !== "harmful" || !rule || !isLiveRule(rule)) return undefined;
  if (rule.editedByHand === "untagged" || rule.reviewedCycle === undefined) return undefined;
  if (wasTried("harmful", rule, state)) return undefined;
  return {
    ...removalProposal(rule, effect.explanation),
    purpose: "harmful",
    supportingEvidence: citing(effect.setbacks),
  };
}

const wasTried = (wanted: Amendment["purpose"], rule: Amendment, { amendments }: State) =>
  amendments
    .filter((each) => succeeds(each, rule.id))
    .some(({ purpose, status }) => status === "pending" || (purpose === wanted && status !== "superseded"));

/** A person's own wording is theirs, and a rule that was sharpened once, or has a check, needs no more prose. */
export function ruleToSharpen({ id, verdict, checks }: Effect, state: State): Amendment | undefined {
  if (checks) return undefined;
  const rule = findAmendment(state, id);
  if (verdict !== "ignored" || !rule || !isLiveRule(rule) || rule.reviewedCycle === undefined) return undefined;
  return rule.editedByHand || rule.purpose === "sharpen" || wasTried("sharpen", rule, state) ? undefined : rule;
}

/** The sharper form of an ignored rule, if a model wrote one. */
export function sharperIfIgnored(effect: Effect, rewrites: readonly Rewrite[], state: State): Proposal | undefined {
  const rule = ruleToSharpen(effect, state);
  const rewrite = rewrites.find(({ purpose, replacesIds }) => purpose === "sharpen" && replacesIds.includes(effect.id));
  if (!rule || !rewrite) return undefined;
  const proposal = rewriteProposal([rule], rewrite, effect.explanation);
  const { pattern, exampleCycles } = citing(effect.recurrences);
  return {
    ...proposal,
    supportingEvidence: {
      pattern: { ...rule.supportingEvidence?.pattern, ...pattern, alternatives: [] },
      exampleCycles,
    },
    evidenceIds: unique([...(proposal.evidenceIds ?? []), ...effect.recurrences.map(({ id }) => id)]),
    passageIds: unique([...(proposal.passageIds ?? []), ...effect.recurrences.map(({ passageId }) => passageId)]),
  };
}
