import { type Amendment, isLiveRule, isPending } from "../domain/amendment.js";
import { maxBy } from "../domain/collections.js";
import type { Pattern } from "../domain/pattern.js";
import { sharesEvidence } from "../patterns/identity.js";
import type { WrittenRule } from "../playbooks/rules.js";
import { differsInNumbers, provenRelation } from "../rules/verbatim.js";
import { type Comparison, type Reach, reaches, type SimilarLine, similarLine } from "./written.js";

/** How a lesson relates to an earlier amendment. Of one that is `close`, a person is shown both lines. */
export type PastRelation = "same" | "opposite" | "close";

export interface Guesses extends Comparison {
  relationOf: (a: string, b: string) => "same" | "opposite" | undefined;
}

export const wordingsOf = ({ proposedText, originalText }: Amendment): string[] =>
  originalText ? [proposedText, originalText] : [proposedText];

/** What a model said, or else what shared evidence shows. */
export function knownRelation(pattern: Pattern, amendment: Amendment): PastRelation | undefined {
  const { other } = pattern.judgement ?? {};
  const said = other?.amendmentId === amendment.id ? other.relation : undefined;
  if (said === "same") return said;
  if (!sharesEvidence(pattern, amendment)) return said === "opposite" ? said : undefined;
  return isLiveRule(amendment) && (said === "opposite" || hasMovedOn(pattern, amendment)) ? "close" : "same";
}

/** Entries for Node 22 join those for Node 18 in one pattern, which may then quote a rule that was never applied. */
function hasMovedOn({ judgement, text, evidence, proposedAmendment }: Pattern, amendment: Amendment): boolean {
  const wordings = wordingsOf(amendment);
  if (judgement) return wordings.every((each) => differsInNumbers(proposedAmendment, each));
  const isNew = evidence.some(({ id }) => amendment.evidenceIds?.includes(id) === false);
  const before = amendment.supportingEvidence?.pattern?.evidence ?? [];
  return (
    isNew &&
    !before.some((each) => each.text === text) &&
    !wordings.some((each) => provenRelation(proposedAmendment, each) === "same")
  );
}

/** A paraphrase of what is pending or was turned down is held back on a guess. That a rule is in force takes proof. */
export function relationByWords(rule: string, amendment: Amendment, guesses: Guesses): PastRelation | undefined {
  const closest = maxBy(wordingsOf(amendment), (text) => guesses.similarity(rule, text)) ?? "";
  const proven = provenRelation(rule, closest);
  if (proven) return proven;
  const guess = differsInNumbers(rule, closest) ? undefined : guesses.relationOf(rule, closest);
  if (!isLiveRule(amendment) && !isPending(amendment)) return guess;
  if (isPending(amendment) && guess === "same") return guess;
  return guesses.isClose(rule, closest) ? "close" : undefined;
}

/** A proposal's words, or those of a rule in force as its playbook has them, if they can reach the lesson. */
export function lineOf(
  amendment: Amendment,
  rules: readonly WrittenRule[],
  target: Reach | undefined,
): SimilarLine | undefined {
  const { id, targetFile, proposedText } = amendment;
  if (isPending(amendment)) return { file: targetFile, text: proposedText, amendmentId: id };
  const written = rules.find((rule) => rule.amendmentId === id && reaches(rule, target) !== false);
  return written && similarLine(written, target);
}
