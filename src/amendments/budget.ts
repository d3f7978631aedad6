import { type Amendment, isLiveRule, isPending } from "../domain/amendment.js";
import { maxBy, sum } from "../domain/collections.js";
import { type Proposal, wordsRule } from "../domain/proposal.js";
import { textOf } from "../playbooks/library.js";
import { taggedRules, tagOf } from "../playbooks/tags.js";
import { overlap, tokensOf } from "../text/tokens.js";
import type { Objection } from "./checks.js";
import { removalProposal, type Rewrite, rewriteProposal } from "./record.js";
import type { PlanContext, Work } from "./work.js";

const bytesOf = (id: string, text: string) => Buffer.byteLength(`- ${text} ${tagOf(id, undefined)}\n`);

/** What our rules take up in a text. Hand-written lines never count. */
export const ownBytes = (text: string): number => sum(taggedRules(text).map((rule) => bytesOf(rule.id, rule.text)));

/** Objects if a proposal, with those that are pending, would take its file past the budget. */
export function objectionFromBudget(
  proposal: Amendment,
  { state, playbooks }: Work,
  { settings }: PlanContext,
): Objection | undefined {
  const text = textOf(playbooks, proposal.targetFile);
  const replacedBytes = (ids: readonly string[] = []) =>
    sum(taggedRules(text).map((rule) => (ids.includes(rule.id) ? bytesOf(rule.id, rule.text) : 0)));
  const growth = (each: Amendment) =>
    wordsRule(each) ? bytesOf(each.id, each.proposedText) - replacedBytes(each.replacesIds) : 0;
  const pending = state.amendments.filter((each) => isPending(each) && each.targetFile === proposal.targetFile);
  const used = ownBytes(text) + sum(pending.map((each) => Math.max(0, growth(each))));
  if (growth(proposal) <= 0 || used + growth(proposal) <= settings.budgetBytes) return undefined;
  return {
    reason: "budget",
    detail: `our rules take ${used} of the ${settings.budgetBytes} bytes allowed in ${proposal.targetFile} (budgetBytes)`,
  };
}

/** Those of our rules in a file that may give way for room: none while such a proposal awaits review. */
function dispensableIn(file: string, { state, playbooks }: Work): Amendment[] {
  const attempts = state.amendments.filter(
    ({ targetFile, revertsId, replacesIds }) => targetFile === file && (revertsId ?? replacesIds),
  );
  if (attempts.some(isPending)) return [];
  const tried = new Set(attempts.filter(({ purpose }) => purpose === "budget").map(({ revertsId }) => revertsId));
  const tagged = new Set(taggedRules(textOf(playbooks, file)).map(({ id }) => id));
  return state.amendments.filter(
    (each) =>
      isLiveRule(each) &&
      tagged.has(each.id) &&
      !tried.has(each.id) &&
      !each.editedByHand &&
      each.currentSource === undefined,
  );
}

const LEAST_LIKENESS = 0.15;

/** The two most alike of them in one section, unless a person has seen their union. None if no two are alike. */
export function likestPair(file: string, work: Work): Amendment[] {
  const rules = dispensableIn(file, work);
  const wasJoined = (pair: Amendment[]) =>
    work.state.amendments.some(({ replacesIds }) => pair.every(({ id }) => replacesIds?.includes(id)));
  const likeness = ([a, b]: Amendment[]) =>
    overlap(new Set(tokensOf(a?.proposedText ?? "")), new Set(tokensOf(b?.proposedText ?? "")));
  const pairs = rules.flatMap((a, at) => rules.slice(at + 1).flatMap((b) => (a.section === b.section ? [[a, b]] : [])));
  return (
    maxBy(
      pairs.filter((pair) => likeness(pair) >= LEAST_LIKENESS && !wasJoined(pair)),
      likeness,
    ) ?? []
  );
}

/**
 * Proposes a model's union of two like rules in a full file, or else to retire the weakest. That a lesson has stopped
 * recurring is never the reason, and a rule that is working is never retired.
 */
export function roomIn(
  file: string,
  work: Work,
  rewrites: readonly Rewrite[],
  context: PlanContext,
): Proposal | undefined {
  const rules = dispensableIn(file, work);
  const full = `${file} is at its budget of ${context.settings.budgetBytes} bytes for our rules, and another lesson is waiting.`;
  for (const union of rewrites.filter(({ purpose }) => purpose === "budget")) {
    const [first, second] = rules.filter(({ id }) => union.replacesIds.includes(id));
    if (first && second) return rewriteProposal([first, second], union, `${full} These two can be one.`);
  }

  const weakness = ({ effect, evidenceIds = [] }: Amendment) =>
    (effect?.verdict === "harmful" ? 2000 : effect?.verdict === "ignored" ? 1000 : 0) - evidenceIds.length;
  const weakest = maxBy(
    rules.filter(({ effect }) => effect?.verdict !== "working"),
    weakness,
  );
  if (!weakest) return undefined;
  const why =
    weakness(weakest) > 0 ? `its verdict is "${weakest.effect?.verdict ?? ""}"` : "it had the least evidence behind it";
  return { ...removalProposal(weakest, `${full} This one is proposed to go because ${why}.`), purpose: "budget" };
}
