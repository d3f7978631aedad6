import { type Amendment, isLiveRule, isPending } from "../domain/amendment.js";
import { maxBy, sum } from "../domain/collections.js";
import { textOf } from "../playbooks/library.js";
import { taggedRules, tagOf } from "../playbooks/tags.js";
import type { Objection } from "./checks.js";
import { removalProposal } from "./record.js";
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
  const growth = ({ id, proposedText, amendmentType, replacesIds = [] }: Amendment) =>
    amendmentType === "remove_rule"
      ? 0
      : bytesOf(id, proposedText) -
        sum(
          taggedRules(text)
            .filter((rule) => replacesIds.includes(rule.id))
            .map((rule) => bytesOf(rule.id, rule.text)),
        );
  const pending = state.amendments.filter((each) => isPending(each) && each.targetFile === proposal.targetFile);
  const used = ownBytes(text) + sum(pending.map((each) => Math.max(0, growth(each))));
  if (growth(proposal) <= 0 || used + growth(proposal) <= settings.budgetBytes) return undefined;
  return {
    reason: "budget",
    detail: `our rules take ${used} of the ${settings.budgetBytes} bytes allowed in ${proposal.targetFile} (budgetBytes)`,
  };
}

/**
 * Proposes to retire the weakest of our rules in a full file. That a lesson has stopped recurring is never the reason,
 * and a rule that is working is never retired.
 */
export function roomIn(file: string, { state, playbooks }: Work, context: PlanContext): Amendment | undefined {
  const attempts = state.amendments.filter(
    ({ targetFile, revertsId, replacesIds }) => targetFile === file && (revertsId ?? replacesIds),
  );
  if (attempts.some(isPending)) return undefined;
  const tried = new Set(attempts.filter(({ purpose }) => purpose === "budget").map(({ revertsId }) => revertsId));
  const tagged = new Set(taggedRules(textOf(playbooks, file)).map(({ id }) => id));
  const rules = state.amendments.filter(
    (each) =>
      isLiveRule(each) &&
      tagged.has(each.id) &&
      !tried.has(each.id) &&
      !each.editedByHand &&
      each.currentSource === undefined,
  );
  const full = `${file} is at its budget of ${context.settings.budgetBytes} bytes for our rules, and another lesson is waiting.`;

  const weakness = ({ effect, evidenceIds = [] }: Amendment) =>
    (effect?.verdict === "harmful" ? 2000 : effect?.verdict === "ignored" ? 1000 : 0) - evidenceIds.length;
  const weakest = maxBy(
    rules.filter(({ effect }) => effect?.verdict !== "working"),
    weakness,
  );
  if (!weakest) return undefined;
  const why =
    weakness(weakest) > 0 ? `its verdict is "${weakest.effect?.verdict ?? ""}"` : "it had the least evidence behind it";
  return {
    ...removalProposal(state, weakest, `${full} This one is proposed to go because ${why}.`, context),
    purpose: "budget",
  };
}
