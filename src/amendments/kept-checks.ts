import { checksIn, heirOf, listsCheck } from "../checks/edit.js";
import { type Amendment, findAmendment, isInForce, isPending, type State, withAmendment } from "../domain/amendment.js";
import { CHECKS_FILE } from "../domain/check.js";
import { once } from "../domain/collections.js";
import type { Proposal } from "../domain/proposal.js";
import { namesCommand } from "../domain/remedy.js";
import { textOf } from "../playbooks/library.js";
import { listedCode, writtenRules } from "../playbooks/rules.js";
import { codeIn } from "../text/code-spans.js";
import { recordRollback, removalProposal, settled } from "./record.js";
import { likestLine, removalByHand, REMOVED_BY_HAND } from "./whereabouts.js";
import type { PlanContext, Work } from "./work.js";

/** A rule of ours, and those that took its place in turn. */
function lineageOf(id: string | undefined, state: State): Set<string> {
  const ids = new Set(id === undefined ? [] : [id]);
  for (const each of ids) ids.add(findAmendment(state, each)?.supersededBy ?? each);
  return ids;
}

const names = (text: string, name: string) => codeIn(text).some((code) => namesCommand(code, name));

/** Tells whether no playbook has a check's rule any more, in these words or in others like them. */
function ruleIsGone({ state, playbooks }: Work): (amendment: Amendment) => boolean {
  const lines = once(() => [...writtenRules(playbooks), ...listedCode(playbooks)]);
  return ({ enforces, check }) => {
    if (!enforces) return false;
    const { file, text, amendmentId } = enforces;
    const isPlaybook = playbooks.files.has(file) && !playbooks.editOnly?.has(file);
    const isUnread = playbooks.paths.has(file) && !isPlaybook && !playbooks.aliases.has(file);
    const ids = lineageOf(amendmentId, state);
    if (isUnread) return false;
    const { ran } = check;
    const isStillNamed = (name: string) => lines().some((each) => names(each.text, name));
    const isMentioned = (name: string) => isStillNamed(name) || lines().some((each) => each.text.includes(name));
    // A rule that has come to name another command or file is no longer what the check holds agents to.
    const subjects = [ran ?? [], ...(check.also ? [check.in ?? [], check.also] : [])].flat();
    if (subjects.some((name) => names(text, name) && !isMentioned(name))) return true;
    if (lines().some((each) => ids.has(each.amendmentId ?? "")) || (ran && isStillNamed(ran))) return false;
    return !likestLine(lines(), { proposedText: text });
  };
}

/** Respects what people did to our checks by hand, and withdraws the proposal of one whose rule has gone. */
export function noticeCheckEdits(work: Work, context: PlanContext): State {
  const own = work.state.amendments.filter((each) => each.amendmentType === "add_check");
  const text = textOf(work.playbooks, CHECKS_FILE);
  const checks = own.length ? checksIn(text) : undefined;
  if (!checks) return work.state;
  const isOrphan = ruleIsGone(work);
  return own.reduce((state, amendment) => {
    const { id, check } = amendment;
    if (isPending(amendment)) {
      if (amendment.approval || listsCheck(text, check.id) || !isOrphan(amendment)) return state;
      const notes = `${amendment.enforces.file} no longer has its rule.`;
      return withAmendment(state, settled(amendment, "superseded", { notes }, context));
    }
    const others = state.amendments.filter((each) => each.id !== id && (isPending(each) || isInForce(each)));
    const free = checks.filter((each) => !others.some((other) => other.enforces && other.check.id === each.id));
    const now = heirOf(check, free);
    const removal = removalByHand(amendment, state);
    if (removal && now) {
      const rollbacks = state.rollbacks.filter((each) => each !== removal);
      return withAmendment({ ...state, rollbacks }, { ...amendment, status: "approved", check: now });
    }
    if (!isInForce(amendment)) return state;
    if (now) return withAmendment(state, { ...amendment, check: now });
    // Its removal may have been merged, and not yet recorded.
    if (listsCheck(text, check.id) || others.some((each) => each.revertsId === id)) return state;
    return recordRollback(state, amendment, { notes: REMOVED_BY_HAND }, [], context);
  }, work.state);
}

/** The engine of such a removal. */
export const RULE_WENT = "the playbook";

/** The removal of each check of ours whose rule has gone. Each is proposed once. */
export function orphanRemovals(work: Work): Proposal[] {
  const { state, playbooks } = work;
  const isOrphan = ruleIsGone(work);
  return state.amendments.flatMap((amendment) => {
    const { id, check, enforces } = amendment;
    if (!enforces || !isInForce(amendment) || !isOrphan(amendment)) return [];
    const wasTried = state.amendments.some(({ revertsId, status }) => revertsId === id && status !== "superseded");
    if (wasTried || !checksIn(textOf(playbooks, CHECKS_FILE))?.some((each) => each.id === check.id)) return [];
    const removal = removalProposal(amendment, `${enforces.file} no longer has the rule that this check enforces.`);
    return { ...removal, engine: RULE_WENT };
  });
}
