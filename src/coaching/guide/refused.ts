import type { State } from "../../domain/amendment.js";
import { unique } from "../../domain/collections.js";
import { relationOf } from "../../rules/relation.js";
import type { Similarity } from "../../rules/similarity.js";
import { sentencesOf } from "../../text/code-spans.js";

/** The wordings of the lessons that people turned down. To turn down a removal or a rewording is to keep a rule. */
export function refusedWordings({ amendments }: State): string[] {
  return amendments
    .filter(
      ({ status, amendmentType, replacesIds }) =>
        status === "rolled_back" || (status === "rejected" && amendmentType !== "remove_rule" && !replacesIds),
    )
    .flatMap(({ proposedText, originalText = "", supportingEvidence }) => [
      proposedText,
      originalText,
      ...(supportingEvidence?.pattern?.evidence ?? []).map(({ text }) => text),
    ])
    .filter(Boolean);
}

/** Whether a text, or a sentence of it, gives such a lesson again. */
export function repeatsRefused(text: string, refused: readonly string[], similarity: Similarity): boolean {
  const parts = unique([text, ...sentencesOf(text)]);
  return refused.some((rule) => parts.some((part) => relationOf(rule, part, similarity) === "same"));
}
