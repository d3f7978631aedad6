import {
  type Amendment,
  findAmendment,
  isInForce,
  isLiveRule,
  isPending,
  type State,
  succeeds,
  withAmendment,
} from "../domain/amendment.js";
import { textOf } from "../playbooks/library.js";
import { bareLines } from "../playbooks/lines.js";
import { findRule, type RuleLines } from "../playbooks/tags.js";
import type { TargetFinder } from "../playbooks/targets.js";
import { cleanText } from "../text/clean.js";
import { essenceOf } from "../text/tokens.js";
import { progressIn } from "./line-edits.js";
import { awaitsRetagging, isNamesake } from "./namesakes.js";
import { recordApplied, recordRollback, reworded, settled } from "./record.js";
import { describeWait, proposedMoment, remaining } from "./waits.js";
import { fileWithTag, fileWithWords, removalByHand, REMOVED_BY_HAND, untaggedWords } from "./whereabouts.js";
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
    if (!isPending(amendment) && !isInForce(amendment)) return undefined;
    const { id, revertsId = id, replacesIds = [], targetFile, createsFile, supportingEvidence } = amendment;
    const ids = isPending(amendment) ? [revertsId, ...replacesIds] : [id];
    if (ids.some((each) => findRule(textOf(playbooks, targetFile), each))) return undefined;
    const [holder] = ids.flatMap((each) => fileWithTag(playbooks, each) ?? []);
    const gone = !playbooks.paths.has(targetFile) && !createsFile && isPending(amendment);
    const { type, roles } = supportingEvidence?.pattern ?? {};
    const successor = gone && type && roles ? targetOf({ type, roles })?.file : undefined;
    const moved = holder ?? renames.get(targetFile) ?? (playbooks.files.has(successor ?? "") ? successor : undefined);
    return moved === undefined ? undefined : withAmendment(next, { ...amendment, targetFile: moved });
  });
}

/** Respects what people did to applied rules by hand. Only rules that we added ourselves carry a tag to look for. */
export function noticeHandEdits(work: Work, context: PlanContext): State {
  const { playbooks } = work;
  return sweep(noticeRestored(work), (next, amendment) => {
    if (!isLiveRule(amendment)) return undefined;
    const rule = findRule(textOf(playbooks, amendment.targetFile), amendment.id);
    if (rule) {
      const now = cleanText(rule.text);
      if (now !== amendment.proposedText) {
        const editedByHand = isAsRepaired(rule, amendment.targetFile, work) ? amendment.editedByHand : "reworded";
        return withAmendment(next, { ...reworded(amendment, now), editedByHand });
      }
      return amendment.editedByHand === "untagged"
        ? withAmendment(next, { ...amendment, editedByHand: undefined })
        : undefined;
    }
    if (amendment.reviewedCycle === undefined || awaitsRetagging(amendment, playbooks)) return undefined;
    // A pending amendment may be what took it out, merged but not yet recorded.
    const hasSuccessor = next.amendments.some((other) => isPending(other) && succeeds(other, amendment.id));
    const stays = !hasSuccessor && untaggedWords(playbooks, amendment) !== undefined;
    const targetFile = stays ? amendment.targetFile : fileWithWords(playbooks, amendment);
    if (targetFile !== undefined) {
      const found = { ...amendment, targetFile, editedByHand: "untagged" as const };
      return withAmendment(next, reworded(found, cleanText(untaggedWords(playbooks, found) ?? found.proposedText)));
    }
    return hasSuccessor ? undefined : recordRollback(next, amendment, { notes: REMOVED_BY_HAND }, [], context);
  });
}

/** Whether a line of the rule is one that a change of lines wrote, or that its rollback put back. */
function isAsRepaired({ line, endLine }: RuleLines, file: string, { state, playbooks }: Work): boolean {
  const own = bareLines(textOf(playbooks, file)).slice(line - 1, endLine);
  return state.amendments.some(({ targetFile, lines, status }) => {
    if (targetFile !== file || !lines || !("replace" in lines)) return false;
    return lines.replace.some(({ from, to }) => own.includes(status === "rolled_back" ? from : to));
  });
}

/** A rule that we found gone and now find again keeps its approval. Its rollback is withdrawn, and so is the cooldown. */
function noticeRestored({ state, playbooks }: Work): State {
  return sweep(state, (next, amendment) => {
    const removal = removalByHand(amendment, next);
    if (!removal || amendment.lines) return undefined;
    const isTaken = (file: string) =>
      next.amendments.some(
        (other) =>
          isLiveRule(other) &&
          other.targetFile === file &&
          essenceOf(other.proposedText) === essenceOf(amendment.proposedText),
      );
    const tagged = fileWithTag(playbooks, amendment.id);
    const targetFile = tagged ?? fileWithWords(playbooks, amendment);
    // The same words may have been approved again since, and the line is then that amendment's.
    if (targetFile === undefined || (tagged === undefined && isTaken(targetFile))) return undefined;
    const rollbacks = next.rollbacks.filter((each) => each !== removal);
    return withAmendment({ ...next, rollbacks }, { ...amendment, status: "approved", approval: undefined, targetFile });
  });
}

/** Records edits that reached a playbook without us: through a compare link, or in a run that was killed half way. */
export function noticeLanded({ state, playbooks }: Work, context: PlanContext, unheard: ReadonlySet<string>): State {
  return sweep(state, (next, amendment) => {
    if (!isPending(amendment) || unheard.has(amendment.id)) return undefined;
    const { lines, targetFile, approval, revertsId, prNumber } = amendment;
    const text = textOf(playbooks, targetFile);
    const review = { by: approval?.by, notes: "Found in the playbook." };
    if (lines) {
      const progress = progressIn(text, lines, amendment);
      // Only GitHub knows whether it was the PR that made the change.
      if (progress === "open" || (context.local && prNumber !== undefined)) return undefined;
      if (progress === "made" && (approval ?? revertsId)) return recordApplied(next, amendment, review, context);
      const changed =
        "remove" in lines && !revertsId
          ? `The line that it removes from ${targetFile} has changed.`
          : `${targetFile} no longer has the lines that it changes.`;
      const notes = progress === "made" ? `${targetFile} has the change already.` : changed;
      return withAmendment(next, settled(amendment, "superseded", { notes }, context));
    }
    const rule = findRule(text, revertsId ?? amendment.id);
    if ((rule === undefined) !== (amendment.amendmentType === "remove_rule")) return undefined;
    if (rule && isNamesake(rule, amendment)) return undefined;
    const reverted = findAmendment(next, amendment.revertsId);
    if (reverted && fileWithWords(playbooks, reverted)) return undefined;
    return recordApplied(next, rule ? reworded(amendment, cleanText(rule.text)) : amendment, review, context);
  });
}

/** Nobody has been asked about a proposal that was recorded in a checkout, so its wait starts when it is delivered. */
export function startWaits(state: State, context: PlanContext): State {
  if (context.local) return state;
  return sweep(state, (next, amendment) => {
    const { issueNumber, prNumber, offered } = amendment;
    if (!isPending(amendment) || issueNumber || prNumber || offered) return undefined;
    if (remaining({ cycles: 0, days: 1 }, proposedMoment(amendment), context)) return undefined;
    const now = { at: context.now.toISOString(), cycle: context.cycle };
    return withAmendment(next, { ...amendment, offered: now, remindedAt: undefined });
  });
}

const waitingSince = (amendment: Amendment) => amendment.offered ?? proposedMoment(amendment);

export function isOverdue(amendment: Amendment, context: PlanContext): boolean {
  const { expireCycles: cycles, expireDays: days } = context.settings;
  return isPending(amendment) && !amendment.approval && !remaining({ cycles, days }, waitingSince(amendment), context);
}

/** One reminder, then expiry. An approved proposal that awaits its merge stays. */
export function age(state: State, context: PlanContext, unheard: ReadonlySet<string>): State {
  const { remindCycles, remindDays, expireCycles, expireDays } = context.settings;
  return sweep(state, (next, amendment) => {
    if (unheard.has(amendment.id)) return undefined;
    if (isOverdue(amendment, context)) {
      const notes = `Nobody decided within ${describeWait({ cycles: expireCycles, days: expireDays }) || "the time allowed"}.`;
      return withAmendment(next, settled(amendment, "expired", { notes }, context));
    }
    if (!isPending(amendment) || amendment.approval || amendment.remindedAt) return undefined;
    if (remaining({ cycles: remindCycles, days: remindDays }, waitingSince(amendment), context)) return undefined;
    return withAmendment(next, { ...amendment, remindedAt: context.now.toISOString() });
  });
}
