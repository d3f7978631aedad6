import type { Amendment, Rollback, State } from "../domain/amendment.js";
import { type Playbooks, textOf } from "../playbooks/library.js";
import { type WrittenRule, writtenRules } from "../playbooks/rules.js";
import { findRule, TAG } from "../playbooks/tags.js";
import { opposes } from "../rules/polarity.js";
import { essenceOf, overlap, tokensOf } from "../text/tokens.js";

export const REMOVED_BY_HAND = "Removed by hand.";

/** Where our rule stood, a line that is roughly like it is that rule, reworded. Anywhere else it may be another. */
const ROUGHLY = 0.6;
const NEARLY = 0.8;

/** The record of a rule's removal, if we only found it gone and nobody decided so. */
export function removalByHand({ id, status }: Amendment, { rollbacks }: State): Rollback | undefined {
  const last = status === "rolled_back" ? rollbacks.findLast(({ amendmentId }) => amendmentId === id) : undefined;
  return last?.reason === REMOVED_BY_HAND && last.rolledBackBy === undefined ? last : undefined;
}

/** A generated copy does not count: it keeps a rule that its source has lost, until the next build. */
export const fileWithTag = ({ files, generated }: Playbooks, id: string): string | undefined =>
  [...files].find(([path, { text }]) => !generated.get(path)?.source && findRule(text, id))?.[0];

/** Whether the rule's own file still holds it, without its tag. */
export function staysUntagged(playbooks: Playbooks, { targetFile, proposedText }: Amendment): boolean {
  const words = new Set(tokensOf(proposedText));
  return textOf(playbooks, targetFile)
    .split("\n")
    .some((line) => !TAG.test(line) && overlap(words, new Set(tokensOf(line))) >= ROUGHLY);
}

/** Whether a line without a tag says what the rule says, in nearly its words. */
export function restates({ text, amendmentId }: WrittenRule, { proposedText, currentText = "" }: Amendment): boolean {
  if (amendmentId !== undefined || text.includes("~~")) return false;
  if (essenceOf(text) === essenceOf(proposedText)) return true;
  // The hand-written line that the rule reworded is what its removal brings back.
  if (essenceOf(text) === essenceOf(currentText)) return false;
  return overlap(new Set(tokensOf(text)), new Set(tokensOf(proposedText))) >= NEARLY && !opposes(text, proposedText);
}

/** The playbook that holds the rule without its tag; its own, if several do. */
export function fileWithWords(playbooks: Playbooks, rule: Amendment): string | undefined {
  const files = writtenRules(playbooks)
    .filter((written) => restates(written, rule))
    .map(({ file }) => file);
  return files.includes(rule.targetFile) ? rule.targetFile : files[0];
}
