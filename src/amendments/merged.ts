import { checksIn, heirOf } from "../checks/edit.js";
import { type Amendment, findAmendment, type State } from "../domain/amendment.js";
import type { Check } from "../domain/check.js";
import type { LineChange } from "../domain/proposal.js";
import { changeBetween, linesTaken, linesWritten } from "../playbooks/lines.js";
import { type RuleLines, taggedRules, untaggedRules } from "../playbooks/tags.js";
import { cleanText } from "../text/clean.js";
import { plural } from "../text/format.js";
import { progressIn } from "./line-edits.js";
import { isNamesake } from "./namesakes.js";
import { reworded } from "./record.js";
import { likestLine } from "./whereabouts.js";

/** The texts of some playbooks at one commit, by path. */
export type Texts = ReadonlyMap<string, string>;

/** What a merge did about an amendment. `keptIds` are rules that it was to replace, and left in force. */
export type Merged =
  | { outcome: "nothing" }
  | { outcome: "removed" | "edited" }
  /** A reviewer made other `lines` of those that were proposed. */
  | { outcome: "reworked"; lines: LineChange }
  | { outcome: "checked"; check: Check }
  | { outcome: "added"; file: string; text: string; untagged: boolean; keptIds: string[] };

const rulesIn = <Rule>(texts: Texts, read: (text: string) => Rule[]) =>
  [...texts].flatMap(([file, text]) => read(text).map((rule) => ({ ...rule, file })));

/** Reads it off the playbooks just before and just after the merge, whatever people did to the PR. */
export function whatWasMerged(amendment: Amendment, state: State, before: Texts, after: Texts): Merged {
  if (amendment.amendmentType === "add_check") {
    const [old, now] = [before.get(amendment.targetFile), after.get(amendment.targetFile) ?? ""];
    const [had, has] = [checksIn(old ?? now) ?? [], checksIn(now) ?? []];
    // A reviewer may have given it another id, too.
    const check = heirOf(amendment.check, has) ?? has.find(({ id }) => !had.some((each) => each.id === id));
    if (check) return { outcome: "checked", check };
  }
  if (amendment.lines) return linesMerged(amendment, amendment.lines, before, after);
  const added = <Rule extends RuleLines>(read: (text: string) => Rule[]) => {
    const old = rulesIn(before, read);
    return rulesIn(after, read).filter(
      ({ file, text }) => !old.some((each) => each.file === file && each.text === text),
    );
  };
  const tagged = rulesIn(after, taggedRules);
  const stands = (id: string | undefined) => tagged.some((each) => each.id === id);

  if (amendment.amendmentType === "remove_rule") {
    const rule = findAmendment(state, amendment.revertsId) ?? amendment;
    // A removal puts back the hand-written line that the rule had reworded.
    const lines = added(untaggedRules).filter(({ text }) => !rule.currentSource?.includes(text));
    return { outcome: stands(amendment.revertsId) || likestLine(lines, rule) ? "nothing" : "removed" };
  }

  const own =
    added((text) => taggedRules(text).filter(({ id }) => id === amendment.id))[0] ??
    tagged.find((each) => each.id === amendment.id && !isNamesake(each, amendment));
  const rule = own ?? likestLine(added(untaggedRules), amendment);
  if (!rule) return { outcome: "nothing" };
  const keptIds = (amendment.replacesIds ?? []).filter(stands);
  return { outcome: "added", file: rule.file, text: cleanText(rule.text), untagged: !own, keptIds };
}

function linesMerged(amendment: Amendment, lines: LineChange, before: Texts, after: Texts): Merged {
  const { targetFile, revertsId, check } = amendment;
  const progress = (text = "") => progressIn(text, lines, amendment);
  // Git follows a playbook that was renamed while the PR was open.
  const isRenamed = !("append" in lines) && before.get(targetFile) === "";
  const [file = targetFile] = isRenamed
    ? [...before.keys()].filter((path) => progress(before.get(path)) === "open")
    : [];
  const [old, now = ""] = [before.get(file), after.get(file)];
  if ("append" in lines || revertsId !== undefined || old === undefined) {
    // Added lines that a reviewer rewrote on the PR's branch can be told only by the file having changed.
    const isRewritten = "append" in lines && !revertsId && !check && (old ?? now) !== now;
    return { outcome: isRewritten || progress(now) !== "open" ? "edited" : "nothing" };
  }
  if ("replace" in lines && progress(now) === "made") return { outcome: "edited" };
  const real = changeBetween(old, now, lines);
  if (!real) return { outcome: progress(now) === "made" ? "edited" : "nothing" };
  return "remove" in lines && "remove" in real ? { outcome: "edited" } : { outcome: "reworked", lines: real };
}

/** A change of lines as it was merged. Its `originalText` then tells that a reviewer turned some of it down. */
export function withMergedLines(amendment: Amendment, merged: Merged | undefined): Amendment {
  if (merged?.outcome !== "reworked" || amendment.amendmentType !== "modify_existing" || !amendment.lines)
    return amendment;
  const { lines } = merged;
  const [taken, written] = [linesTaken(lines).length, linesWritten(lines).length];
  const verb = written === taken ? "Reword" : written ? "Reword or remove" : "Remove";
  return reworded({ ...amendment, lines }, `${verb} ${plural(taken, "line")}, as edited in review.`);
}
