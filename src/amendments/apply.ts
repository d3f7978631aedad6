import { type Amendment, findAmendment, type State } from "../domain/amendment.js";
import { RunError } from "../domain/errors.js";
import { addRule, removeRule, replaceRule } from "../playbooks/edit.js";
import { realTarget, textOf } from "../playbooks/library.js";
import { lacksOnly } from "../playbooks/lines.js";
import { findRule } from "../playbooks/tags.js";
import { readLimitOf } from "../playbooks/visibility.js";
import { ruleText } from "../rules/rule-text.js";
import { linesEdit, progressIn } from "./line-edits.js";
import { isNamesake } from "./namesakes.js";
import { removalProposal } from "./record.js";
import type { Work } from "./work.js";

export interface Edit {
  file: string;
  before: string;
  /** Undefined deletes a file that we created and that is now empty. */
  after: string | undefined;
}

/** The edit that carries an amendment out. Its target comes from the state, which anyone may have edited. */
export function editFor(amendment: Amendment, work: Work): Edit {
  const reverted = findAmendment(work.state, amendment.revertsId);
  if (amendment.amendmentType === "remove_rule") {
    if (!reverted) throw new RunError(`${amendment.id} names no rule to remove. Reject it.`);
    return removalOf(reverted, work);
  }
  if (amendment.lines) return linesEdit(amendment, amendment.lines, work.playbooks);
  const file = writableTarget(amendment, work);
  const before = textOf(work.playbooks, file);
  const rule = {
    id: amendment.id,
    text: ruleText(amendment.proposedText),
    section: ruleText(amendment.section) || "Best Practices",
  };
  if (!rule.text) throw new RunError(`${amendment.id} has no rule text. Approve it with a text, or reject it.`);
  if (!/^[\p{L}\p{M}\p{N}_.-]+$/u.test(rule.id))
    throw new RunError(
      "An amendment's id may hold only letters, digits, dots and dashes. Correct it in amendments.json.",
    );
  const written = findRule(before, rule.id);
  if (written && isNamesake(written, amendment))
    throw new RunError(
      `${file}:${written.line} has the tag of ${rule.id}, with other words. If its pull request was merged, the next run on GitHub records that. If the line is another rule, take its tag off.`,
    );
  if (written) return { file, before, after: before };

  const [first, ...others] = (amendment.replacesIds ?? []).filter((id) => findRule(before, id));
  const cleared = others.reduce(
    (text, id) => removeRule(text, id, findAmendment(work.state, id)?.section ?? ""),
    before,
  );
  const old = first === undefined ? handWritten(amendment, before) : findRule(cleared, first);
  const after = old ? replaceRule(cleared, old, rule) : addRule(cleared, rule, readLimitOf(work.playbooks, file));
  return { file, before, after };
}

/** Whether a file's text is as the amendment would leave it, word for word. `base` is that file on the default branch. */
export function isCarriedOutIn(text: string, amendment: Amendment, base: string): boolean {
  const { id, revertsId, proposedText, lines } = amendment;
  if (lines && "remove" in lines && revertsId === undefined) return lacksOnly(text, lines, base);
  if (lines) return progressIn(text, lines, amendment) === "made";
  if (revertsId !== undefined) return findRule(text, revertsId) === undefined;
  return findRule(text, id)?.text === ruleText(proposedText);
}

/** A playbook's text with the amendment's rule in its present words. Undefined if the rule is not there. */
export function withPresentWords(text: string, { id, proposedText, section }: Amendment): string | undefined {
  const rule = findRule(text, id);
  return rule && replaceRule(text, rule, { id, text: ruleText(proposedText), section });
}

/** The edit that takes an applied rule out again, and puts back the hand-written line that it reworded. */
export function removalOf(amendment: Amendment, work: Work): Edit {
  const { lines: change } = amendment;
  if (change) {
    const edit = linesEdit(removalProposal(amendment, ""), change, work.playbooks);
    if ("append" in change && edit.after === edit.before)
      throw new RunError(`${edit.file} no longer has the lines as ${amendment.id} added them. Remove them by hand.`);
    const isBare = "append" in change && edit.after.trim() === (change.opening ?? []).join("\n");
    return isBare && wasCreated(edit.file, work.state) ? { ...edit, after: undefined } : edit;
  }
  if (!amendment.targetFile)
    throw new RunError(`The record of ${amendment.id} names no file, so its rule cannot be found. Remove it by hand.`);
  const file = writableTarget(amendment, work);
  const before = textOf(work.playbooks, file);
  const rule = findRule(before, amendment.id);
  if (!rule) {
    throw new RunError(
      `The rule ${amendment.id} no longer has its tag in ${file}, so it counts as hand-written. Remove it by hand.`,
    );
  }
  if (amendment.currentSource !== undefined) {
    const lines = before.split("\n");
    const original = amendment.currentSource + (lines[rule.endLine - 1]?.endsWith("\r") ? "\r" : "");
    return { file, before, after: lines.toSpliced(rule.line - 1, rule.endLine - rule.line + 1, original).join("\n") };
  }
  const after = removeRule(before, amendment.id, amendment.section);
  return { file, before, after: after === "" && wasCreated(file, work.state) ? undefined : after };
}

const wasCreated = (file: string, { amendments }: State) =>
  amendments.some((each) => each.targetFile === file && each.createsFile);

function writableTarget({ id, targetFile }: Amendment, { playbooks }: Work): string {
  const file = realTarget(playbooks, targetFile);
  if (file !== undefined) return file;
  throw new RunError(
    `${id} points at ${JSON.stringify(targetFile)}, which is no playbook inside the repository. Correct its targetFile, or reject it.`,
  );
}

function handWritten({ id, currentText, currentSource = currentText, replacesIds }: Amendment, text: string) {
  if (replacesIds || !currentSource) return undefined;
  const at = text.indexOf(currentSource);
  if (at < 0)
    throw new RunError(
      `The line that ${id} rewords has changed since it was proposed. Reject it, or edit the line by hand.`,
    );
  const line = text.slice(0, at).split("\n").length;
  return { line, endLine: line + currentSource.split("\n").length - 1 };
}
