import { type Amendment, isInForce, isPending, type State, succeeds, withAmendment } from "../domain/amendment.js";
import { textOf } from "../playbooks/library.js";
import { linesTaken, linesWritten } from "../playbooks/lines.js";
import { progressIn } from "./line-edits.js";
import { recordRollback } from "./record.js";
import { removalByHand, REMOVED_BY_HAND } from "./whereabouts.js";
import type { PlanContext, Work } from "./work.js";

/** The changes of lines that reached its file after it. A pending one may be merged, and not yet recorded. */
function laterThan({ targetFile, reviewedAt = "" }: Amendment, text: string, { amendments }: State) {
  return amendments.filter((other) => {
    if (other.targetFile !== targetFile || !other.lines) return false;
    if (isPending(other)) return progressIn(text, other.lines, other) === "made";
    return isInForce(other) && Date.parse(other.reviewedAt ?? "") > Date.parse(reviewedAt);
  });
}

/** Records a repair that a person undid, as by `git revert`, and withdraws that record if they make it again. */
export function noticeUndoneRepairs({ state: first, playbooks }: Work, context: PlanContext): State {
  return first.amendments.reduce((state, repair) => {
    const { id, lines, targetFile } = repair;
    const removal = removalByHand(repair, state);
    if (!lines || "append" in lines || !(removal ?? isInForce(repair))) return state;
    const text = textOf(playbooks, targetFile);
    if (progressIn(text, lines, repair) !== (removal ? "made" : "open")) return state;
    // A later amendment may be what took its old lines away again, or wrote them back.
    const theirs = removal ? linesTaken : linesWritten;
    const explains = (other: Amendment) =>
      succeeds(other, id) || (other.lines && theirs(other.lines).some((line) => linesTaken(lines).includes(line)));
    if (laterThan(repair, text, state).some(explains)) return state;
    if (!removal) return recordRollback(state, repair, { notes: REMOVED_BY_HAND }, [], context);
    const rollbacks = state.rollbacks.filter((each) => each !== removal);
    return withAmendment({ ...state, rollbacks }, { ...repair, status: "approved", approval: undefined });
  }, first);
}
