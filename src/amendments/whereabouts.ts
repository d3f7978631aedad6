import type { Amendment, Rollback, State } from "../domain/amendment.js";
import { maxBy } from "../domain/collections.js";
import { type Playbooks, textOf } from "../playbooks/library.js";
import { likeness } from "../playbooks/line-fates.js";
import { type WrittenRule, writtenRules } from "../playbooks/rules.js";
import { findRule, linesInForce, type TaggedRule, taggedRules, untaggedRules } from "../playbooks/tags.js";
import { opposes } from "../rules/polarity.js";
import { essenceOf } from "../text/tokens.js";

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

/** Every rule in force that has a tag, outside generated copies. */
export const tagsIn = ({ files, generated }: Playbooks): (TaggedRule & { file: string })[] =>
  [...files].flatMap(([file, { text }]) =>
    generated.get(file)?.source ? [] : taggedRules(text).map((rule) => ({ ...rule, file })),
  );

/** Whether a text is, or nearly is, one of the wordings that an amendment has had. */
export function hasWordsOf(text: string, amendment: Pick<Amendment, "proposedText" | "originalText">): boolean {
  const { proposedText, originalText = proposedText } = amendment;
  return [proposedText, originalText].some(
    (own) => essenceOf(own) === essenceOf(text) || (likeness(own, text) >= NEARLY && !opposes(own, text)),
  );
}

/** Of some lines without a tag, the one that is this rule, perhaps reworded. */
export function likestLine<Line extends { text: string }>(
  lines: readonly Line[],
  rule: Pick<Amendment, "proposedText" | "currentText">,
): Line | undefined {
  const { proposedText, currentText = "" } = rule;
  const same = lines.find(({ text }) => essenceOf(text) === essenceOf(proposedText));
  // The line that the rule reworded is like it too, and is what stands there without it.
  const alike = lines
    .filter(({ text }) => essenceOf(text) !== essenceOf(currentText))
    .filter(({ text }) => likeness(text, proposedText) >= ROUGHLY && !opposes(text, proposedText));
  return same ?? maxBy(alike, ({ text }) => likeness(text, proposedText));
}

/** The rule's words, if its own file still holds it without its tag. */
export const untaggedWords = (playbooks: Playbooks, rule: Amendment): string | undefined =>
  likestLine(untaggedRules(textOf(playbooks, rule.targetFile)), rule)?.text;

/** Whether a line without a tag says what the rule says, in nearly its words. */
export function restates({ text, amendmentId }: WrittenRule, { proposedText, currentText = "" }: Amendment): boolean {
  if (amendmentId !== undefined || text.includes("~~")) return false;
  if (essenceOf(text) === essenceOf(proposedText)) return true;
  // The hand-written line that the rule reworded is what its removal brings back.
  if (essenceOf(text) === essenceOf(currentText)) return false;
  return likeness(text, proposedText) >= NEARLY && !opposes(text, proposedText);
}

/** The playbook that holds the rule without its tag; its own, if several do. */
export function fileWithWords(playbooks: Playbooks, rule: Amendment): string | undefined {
  const files = writtenRules(playbooks)
    .filter((written) => restates(written, rule))
    .filter(({ file, line }) => /\p{L}/u.test(linesInForce(textOf(playbooks, file))[line - 1] ?? ""))
    .map(({ file }) => file);
  return files.includes(rule.targetFile) ? rule.targetFile : files[0];
}
