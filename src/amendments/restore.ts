import { checksIn, heirOf } from "../checks/edit.js";
import {
  type Amendment,
  type AmendmentStatus,
  findAmendment,
  type State,
  succeeds,
  withAmendment,
} from "../domain/amendment.js";
import { uniqueBy } from "../domain/collections.js";
import { type Playbooks, textOf } from "../playbooks/library.js";
import type { TaggedRule } from "../playbooks/tags.js";
import { cleanText } from "../text/clean.js";
import { blocksOf } from "../text/markdown.js";
import { withoutPrivate } from "../text/private.js";
import { progressIn } from "./line-edits.js";
import { asWritten, clockAt, recordApplied, recordRollback, type Review, settled } from "./record.js";
import { fileWithTag, fileWithWords, tagsIn } from "./whereabouts.js";
import type { PlanContext, Work } from "./work.js";

export const REBUILT = "The record of this amendment was lost, and has been rebuilt.";

interface Origin {
  proposedBy: string;
  proposedCycle: number;
}

/** What an id such as `amend-5-engineering-001` tells. Undefined for one that we did not make. */
export function originOf(id: string): Origin | undefined {
  const [, cycle, role] = /^amend-(\d{1,9})-([\p{L}\p{M}\p{N}_-]+)-\d{3,}$/u.exec(id) ?? [];
  return role === undefined ? undefined : { proposedBy: role, proposedCycle: Number(cycle) };
}

/**
 * The state with the proposals that it has lost, and with each rule that only its tag tells of. The proposals come
 * back as pending, and the cursor goes back to the start, so that catching up finds how each one ended.
 */
export function withRestored(work: Work, proposals: readonly Amendment[]): State {
  const { state } = work;
  const lost = uniqueBy([...proposals, ...taggedIn(work)], ({ id }) => id).filter(
    ({ id }) => !findAmendment(state, id),
  );
  return lost.length ? { ...state, amendments: [...state.amendments, ...lost], caughtUpTo: undefined } : state;
}

function taggedIn({ playbooks }: Work): Amendment[] {
  return tagsIn(playbooks).flatMap((tag) => {
    const origin = originOf(tag.id);
    return origin ? [recordOfTag(playbooks, tag, origin)] : [];
  });
}

/** The record of a rule that only its tag tells of. */
export function recordOfTag(playbooks: Playbooks, tag: TaggedRule & { file: string }, origin: Origin): Amendment {
  const blocks = blocksOf(withoutPrivate(textOf(playbooks, tag.file)), "playbook");
  return {
    id: tag.id,
    ...origin,
    proposedAt: "",
    targetFile: tag.file,
    section: blocks.findLast(({ type, line }) => type === "heading" && line < tag.line)?.text ?? "",
    amendmentType: "add_rule",
    proposedText: cleanText(tag.text),
    rationale: REBUILT,
    status: "approved",
    reviewedCycle: origin.proposedCycle,
    appliedCycle: origin.proposedCycle,
  };
}

export const isOnlyFromTag = ({ status, rationale, proposedAt }: Amendment): boolean =>
  status === "approved" && rationale === REBUILT && !proposedAt;

export interface Ending extends Review {
  status: Exclude<AmendmentStatus, "pending">;
  never?: boolean;
  /** A bot merged it, and nobody had approved. */
  unreviewed?: boolean;
  /** Who took the rule out again. */
  rollback?: Review;
}

const EDIT_LOST =
  "It was approved, but the playbook does not have the change, as after a force-push. An issue can be reopened and approved again.";

/** Approved once, and then taken away together with the record of that. Nobody rolled it back. */
export const hasLostItsEdit = ({ status, reviewNotes }: Amendment): boolean =>
  status === "expired" && reviewNotes === EDIT_LOST;

/** Whether the playbooks agree with an approval: they have its edit, or a later amendment accounts for its absence. */
function showsEdit({ state, playbooks }: Work, amendment: Amendment): boolean {
  const { id, revertsId, lines, targetFile } = amendment;
  const hasSuccessor = state.amendments.some((other) => succeeds(other, id));
  if (lines) return hasSuccessor || progressIn(textOf(playbooks, targetFile), lines, amendment) !== "open";
  if (revertsId !== undefined) return fileWithTag(playbooks, revertsId) === undefined;
  return hasSuccessor || (fileWithTag(playbooks, id) ?? fileWithWords(playbooks, amendment)) !== undefined;
}

/** A reviewer may have edited a check before it was merged. */
function withPresentCheck(amendment: Amendment, { playbooks }: Work): Amendment {
  if (amendment.amendmentType !== "add_check") return amendment;
  const check = heirOf(amendment.check, checksIn(textOf(playbooks, amendment.targetFile)) ?? []);
  return check ? { ...amendment, check } : amendment;
}

/** Records an ending that lies in the past. No playbook is edited: that was done at the time. */
export function withEnding(work: Work, stored: Amendment, ending: Ending, context: PlanContext): State {
  const amendment = ending.status === "approved" ? withPresentCheck(stored, work) : stored;
  const { status, never, unreviewed, rollback = {} } = ending;
  const then = clockAt(ending.at, amendment, context);
  const holder = fileWithTag(work.playbooks, amendment.id);
  if (status !== "approved" && status !== "rolled_back" && holder === undefined)
    return withAmendment(work.state, { ...settled(amendment, status, ending, then), ...(never && { never }) });

  if (status === "approved" && !showsEdit(work, amendment))
    return withAmendment(work.state, settled(amendment, "expired", { notes: EDIT_LOST }, context));

  const targetFile = holder ?? amendment.targetFile;
  const written = asWritten({ ...amendment, targetFile, ...(unreviewed && { unreviewed }) }, work);
  const state = recordApplied(work.state, written, ending, then);
  const rule = findAmendment(state, amendment.id);
  if (!rule || status === "approved" || holder !== undefined) return state;
  return recordRollback(state, rule, rollback, [], clockAt(rollback.at, amendment, context));
}
