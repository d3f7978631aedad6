import {
  type Amendment,
  findAmendment,
  isLiveRule,
  isPending,
  type State,
  withAmendment,
} from "../domain/amendment.js";
import { textOf } from "../playbooks/library.js";
import { findRule, TAG } from "../playbooks/tags.js";
import type { TargetFinder } from "../playbooks/targets.js";
import { cleanText } from "../text/clean.js";
import { overlap, tokensOf } from "../text/tokens.js";
import { recordApplied, recordRollback, reworded, settled } from "./record.js";
import { describeWait, proposedMoment, remaining } from "./waits.js";
import type { PlanContext, Work } from "./work.js";

/** Applies `step` to each amendment as it stands when its turn comes. */
function sweep(state: State, step: (state: State, amendment: Amendment) => State | undefined): State {
  return state.amendments.reduce((next, { id }) => {
    const amendment = findAmendment(next, id);
    return (amendment && step(next, amendment)) ?? next;
  }, state);
}

/** Follows rules and proposals whose playbook was renamed, or whose line was moved to another. */
export function followMoves(
  { state, playbooks }: Work,
  renames: ReadonlyMap<string, string>,
  targetOf: TargetFinder,
): State {
  return sweep(state, (next, amendment) => {
    if (!isPending(amendment) && !isLiveRule(amendment)) return undefined;
    const { id, revertsId = id, targetFile, createsFile, supportingEvidence } = amendment;
    if (findRule(textOf(playbooks, targetFile), revertsId)) return undefined;
    const holder = [...playbooks.files].find(([, { text }]) => findRule(text, revertsId))?.[0];
    const gone = !playbooks.paths.has(targetFile) && !createsFile && isPending(amendment);
    const { type, roles } = supportingEvidence?.pattern ?? {};
    const successor = gone && type && roles ? targetOf({ type, roles })?.file : undefined;
    const moved = holder ?? renames.get(targetFile) ?? (playbooks.files.has(successor ?? "") ? successor : undefined);
    return moved === undefined ? undefined : withAmendment(next, { ...amendment, targetFile: moved });
  });
}

/** Respects what people did to applied rules by hand. Only rules that we added ourselves carry a tag to look for. */
export function noticeHandEdits({ state, playbooks }: Work, context: PlanContext): State {
  return sweep(state, (next, amendment) => {
    if (!isLiveRule(amendment) || amendment.reviewedCycle === undefined) return undefined;
    // A pending amendment may be what took it out, merged but not yet recorded.
    const successors = next.amendments.filter(
      (other) => isPending(other) && (other.revertsId === amendment.id || other.replacesIds?.includes(amendment.id)),
    );
    const text = textOf(playbooks, amendment.targetFile);
    const rule = findRule(text, amendment.id);
    if (rule) {
      const now = cleanText(rule.text);
      return now === amendment.proposedText
        ? undefined
        : withAmendment(next, { ...reworded(amendment, now), editedByHand: "reworded" });
    }
    if (successors.length) return undefined;
    const words = new Set(tokensOf(amendment.proposedText));
    const untagged = text.split("\n").some((line) => !TAG.test(line) && overlap(words, new Set(tokensOf(line))) >= 0.6);
    if (untagged)
      return amendment.editedByHand === "untagged"
        ? undefined
        : withAmendment(next, { ...amendment, editedByHand: "untagged" });
    return recordRollback(next, amendment, { notes: "Removed by hand." }, [], context);
  });
}

/** Records edits that reached a playbook without us: through a compare link, or in a run that was killed half way. */
export function noticeLanded({ state, playbooks }: Work, context: PlanContext): State {
  return sweep(state, (next, amendment) => {
    if (!isPending(amendment)) return undefined;
    const rule = findRule(textOf(playbooks, amendment.targetFile), amendment.revertsId ?? amendment.id);
    if ((rule === undefined) !== (amendment.amendmentType === "remove_rule")) return undefined;
    const review = { by: amendment.approval?.by, notes: "Found in the playbook." };
    return recordApplied(next, rule ? reworded(amendment, cleanText(rule.text)) : amendment, review, context);
  });
}

export function isOverdue(amendment: Amendment, context: PlanContext): boolean {
  const { expireCycles: cycles, expireDays: days } = context.settings;
  return (
    isPending(amendment) && !amendment.approval && !remaining({ cycles, days }, proposedMoment(amendment), context)
  );
}

/** One reminder, then expiry. An approved proposal that awaits its merge stays. */
export function age(state: State, context: PlanContext): State {
  const { remindCycles, remindDays, expireCycles, expireDays } = context.settings;
  return sweep(state, (next, amendment) => {
    if (isOverdue(amendment, context)) {
      const notes = `Nobody decided within ${describeWait({ cycles: expireCycles, days: expireDays }) || "the time allowed"}.`;
      return withAmendment(next, settled(amendment, "expired", { notes }, context));
    }
    if (!isPending(amendment) || amendment.approval || amendment.remindedAt) return undefined;
    if (remaining({ cycles: remindCycles, days: remindDays }, proposedMoment(amendment), context)) return undefined;
    return withAmendment(next, { ...amendment, remindedAt: context.now.toISOString() });
  });
}
