import { isLiveRule, type State } from "../../domain/amendment.js";
import type { Reflection } from "../../domain/reflection.js";
import { adviceOf, passagesOf } from "../../evidence/passages.js";
import { relationOf } from "../../rules/relation.js";
import type { Similarity } from "../../rules/similarity.js";
import { type Item, partsOf, unsafeIdsIn } from "./items.js";

/**
 * The wordings of the lessons that people have decided on, which the logs no longer speak for. They were turned down,
 * or became rules, and then the playbook says what is left of them. To turn down a removal or a rewording is to keep
 * a rule.
 */
export function settledWordings({ amendments }: State): string[] {
  return amendments.flatMap((amendment) => {
    const { status, amendmentType, replacesIds, proposedText, originalText = "", supportingEvidence } = amendment;
    const isRefused =
      status === "rolled_back" || (status === "rejected" && amendmentType !== "remove_rule" && !replacesIds);
    if (amendment.lines || (!isRefused && !isLiveRule(amendment))) return [];
    const evidence = isRefused ? (supportingEvidence?.pattern?.evidence ?? []) : [];
    return [proposedText, originalText, ...evidence.map(({ text }) => text)].filter(Boolean);
  });
}

/** What a model objected to, so that a later entry cannot pass the same advice on before a model has read it. */
export function unsafeWordings(state: State, reflections: readonly Reflection[]): string[] {
  const ids = new Set(unsafeIdsIn(state));
  if (!ids.size) return [];
  return reflections
    .flatMap(passagesOf)
    .filter(({ id }) => ids.has(id))
    .map(adviceOf);
}

export function repeatsSettled(item: Item, settled: readonly string[], similarity: Similarity): boolean {
  return partsOf(item).some((part) => settled.some((rule) => relationOf(rule, part, similarity) === "same"));
}
