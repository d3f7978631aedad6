import { checksIn, heirOf } from "../checks/edit.js";
import { type Amendment, findAmendment, type State } from "../domain/amendment.js";
import type { Check } from "../domain/check.js";
import { type RuleLines, taggedRules, untaggedRules } from "../playbooks/tags.js";
import { cleanText } from "../text/clean.js";
import { progressIn } from "./line-edits.js";
import { isNamesake } from "./namesakes.js";
import { likestLine } from "./whereabouts.js";

/** The texts of some playbooks at one commit, by path. */
export type Texts = ReadonlyMap<string, string>;

/** What a merge did about an amendment. `keptIds` are rules that it was to replace, and left in force. */
export type Merged =
  | { outcome: "nothing" }
  | { outcome: "removed" | "edited" }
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
  if (amendment.lines) {
    const [old, now = ""] = [before.get(amendment.targetFile), after.get(amendment.targetFile)];
    // Added lines that a reviewer rewrote on the PR's branch can be told only by the file having changed.
    const isRewritten = "append" in amendment.lines && !amendment.revertsId && !amendment.check && (old ?? now) !== now;
    return { outcome: isRewritten || progressIn(now, amendment.lines, amendment) !== "open" ? "edited" : "nothing" };
  }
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
