import { type Amendment, findAmendment, isLiveRule, type State, withAmendment } from "../domain/amendment.js";
import { wordsRule } from "../domain/proposal.js";
import { retagRule } from "../playbooks/edit.js";
import { type Playbooks, textOf, withText } from "../playbooks/library.js";
import { idsIn, type TaggedRule } from "../playbooks/tags.js";
import { nextId } from "./record.js";
import { originOf, recordOfTag } from "./restore.js";
import { fileWithTag, hasWordsOf, tagsIn } from "./whereabouts.js";
import type { PlanContext, Work } from "./work.js";

// A local retro and the Action can each give one id to a rule of their own. If a person then keeps one side of the
// conflict in the state, a tag or a thread with that id may be the other side's: a namesake.

type Tag = TaggedRule & { file: string };

export const idsInPlaybooks = ({ files }: Playbooks): string[] =>
  [...files.values()].flatMap(({ text }) => idsIn(text));

/** Whether a line with an amendment's id cannot have come from applying it as it stands. */
export const isNamesake = ({ text }: TaggedRule, amendment: Amendment): boolean =>
  !wordsRule(amendment) || !hasWordsOf(text, amendment);

const hasThread = ({ issueNumber, prNumber }: Amendment) => (issueNumber ?? prNumber) !== undefined;

/** A free id of the same cycle and role. */
function idBeside({ id, proposedBy, proposedCycle = 0 }: Amendment, state: State, takenIds?: ReadonlySet<string>) {
  const origin = originOf(id) ?? { proposedBy, proposedCycle };
  return nextId(state, origin.proposedBy, { cycle: origin.proposedCycle, takenIds });
}

/** Gives an amendment a new id, wherever the state names it, so that its old one is free for the namesake. */
export function withNewId(state: State, amendment: Amendment, takenIds: ReadonlySet<string> | undefined): State {
  const id = idBeside(amendment, state, takenIds);
  const now = (each: string) => (each === amendment.id ? id : each);
  const amendments = state.amendments.map((old) => {
    let each = old.id === amendment.id ? { ...old, id, formerId: amendment.id } : old;
    if (each.revertsId !== undefined) each = { ...each, revertsId: now(each.revertsId) };
    if (each.replacesIds) each = { ...each, replacesIds: each.replacesIds.map(now) };
    return each.supersededBy ? { ...each, supersededBy: now(each.supersededBy) } : each;
  });
  const rollbacks = state.rollbacks.map((each) => ({ ...each, amendmentId: now(each.amendmentId) }));
  return { ...state, amendments, rollbacks };
}

function formerTag(rule: Amendment, playbooks: Playbooks): Tag | undefined {
  if (rule.formerId === undefined || !isLiveRule(rule) || fileWithTag(playbooks, rule.id)) return undefined;
  return tagsIn(playbooks).find((tag) => tag.id === rule.formerId && !isNamesake(tag, rule));
}

/** A rule that got a new id, and whose line still has the old one. */
export const awaitsRetagging = (rule: Amendment, playbooks: Playbooks): boolean =>
  formerTag(rule, playbooks) !== undefined;

const retagged = (playbooks: Playbooks, tag: Tag, id: string) =>
  withText(playbooks, tag.file, retagRule(textOf(playbooks, tag.file), tag, id));

/**
 * Gives each rule an id of its own. A thread and its branch keep theirs, so the line gets a new tag where there is one.
 * `unsettled` names the amendments whose threads may yet explain a line with other words.
 */
export function partNamesakes(given: Work, unsettled: ReadonlySet<string>, context: PlanContext): Work {
  if (!context.canEdit) return given;
  let { state, playbooks } = given;
  for (const rule of state.amendments) {
    const tag = formerTag(rule, playbooks);
    if (tag) playbooks = retagged(playbooks, tag, rule.id);
  }
  const tags = tagsIn(playbooks);
  for (const tag of tags) {
    const amendment = findAmendment(state, tag.id);
    const origin = originOf(tag.id);
    if (!amendment || !origin || unsettled.has(tag.id) || !isAnothersTag(tag, amendment, tags, context)) continue;
    const keepsId = hasThread(amendment) || isLiveRule(amendment);
    const id = keepsId ? idBeside(amendment, state, context.takenIds) : tag.id;
    const record = recordOfTag(playbooks, tag, origin);
    if (keepsId) playbooks = retagged(playbooks, tag, id);
    else state = withNewId(state, amendment, context.takenIds);
    state = withAmendment(state, { ...record, id });
  }
  return { state, playbooks };
}

function isAnothersTag(tag: Tag, amendment: Amendment, all: readonly Tag[], { local }: PlanContext): boolean {
  if (!isNamesake(tag, amendment)) return false;
  if (!wordsRule(amendment)) return true;
  // People reword applied rules, so only the rule's own line beside it proves anything.
  if (isLiveRule(amendment))
    return all.some((own) => own.id === tag.id && own.file === amendment.targetFile && !isNamesake(own, amendment));
  if (amendment.appliedCycle !== undefined || amendment.status === "rolled_back") return false;
  // They also reword a PR, and only GitHub knows whether that was merged.
  return !local || (amendment.prNumber === undefined && !amendment.approval);
}
