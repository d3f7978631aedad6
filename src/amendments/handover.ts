import { type Amendment, findAmendment, isLiveRule, isPending, type State, succeeds } from "../domain/amendment.js";
import { uniqueBy } from "../domain/collections.js";
import type { HandedLesson, Handover } from "../domain/handover.js";
import type { Pattern } from "../domain/pattern.js";
import type { Proposal } from "../domain/proposal.js";
import { flagUnsafe } from "../patterns/flags.js";
import { passageIdsOf, sharesEvidence } from "../patterns/identity.js";
import type { WrittenRule } from "../playbooks/rules.js";
import { hazardIn } from "../rules/hazards.js";
import { ruleText } from "../rules/rule-text.js";
import { wordingsOf } from "./earlier.js";
import type { Plan } from "./plan.js";

/** What the state has no record of. So each is taken in once, whatever becomes of it, though the file stays. */
export function notTakenIn(handover: Handover, { amendments }: State): Handover {
  const saying = (text: string) => amendments.filter((each) => wordingsOf(each).includes(text));
  return {
    ...handover,
    lessons: handover.lessons.filter(
      ({ pattern }) => !saying(ruleText(pattern.proposedAmendment)).some((each) => sharesEvidence(pattern, each)),
    ),
    changes: handover.changes.filter(({ proposedText, key }) => !saying(proposedText).some((each) => each.key === key)),
  };
}

/**
 * The handed lessons first, in the place of those that were found in the same entries. They then meet every check
 * that any pattern does. One that rewords a rule which has changed since is void.
 */
export function withHandedLessons(
  found: readonly Pattern[],
  lessons: readonly HandedLesson[],
  rules: readonly WrittenRule[],
  unsafeEntries: Handover["unsafeEntries"],
): Pattern[] {
  const handed = lessons.flatMap(({ pattern, rewords }) => {
    const old = rules.find(({ file, text }) => file === rewords?.file && text === rewords.text);
    if (rewords && !old) return [];
    const other = old && { relation: "extends" as const, amendmentId: old.amendmentId, file: old.file, line: old.line };
    const judgement = pattern.judgement && { ...pattern.judgement, other };
    return flagUnsafe({ ...pattern, proposedAmendment: ruleText(pattern.proposedAmendment), judgement }, unsafeEntries);
  });
  const isHanded = (pattern: Pattern) =>
    handed.some((each) => sharesEvidence(pattern, { passageIds: passageIdsOf(each) }));
  return [...handed, ...found.filter((pattern) => !isHanded(pattern))];
}

/** Whether a handed change still has its rule to work on. The planner sees whether its lines still fit. */
export function stillApplies(change: Proposal, state: State, rules: readonly WrittenRule[]): boolean {
  const { enforces, lines, replacesIds = [], revertsId, proposedText } = change;
  if (revertsId !== undefined) return false;
  if (enforces) return rules.some(({ file, text }) => file === enforces.file && text === enforces.text);
  if (lines) return true;
  const isFree = (id: string) => {
    const rule = findAmendment(state, id);
    const isTaken = state.amendments.some((each) => isPending(each) && succeeds(each, id));
    return rule !== undefined && isLiveRule(rule) && !rule.editedByHand && !isTaken;
  };
  return (
    replacesIds.length > 0 &&
    replacesIds.every(isFree) &&
    proposedText === ruleText(proposedText) &&
    !hazardIn(proposedText)
  );
}

const WAITS = new Set(["pending-cap", "role-cap", "budget"]);

/**
 * What a plan that cannot be saved has from the model `by`, with what was handed over before and waits for room. All
 * else the Action finds by itself.
 */
export function handoverOf(
  { proposed, skipped }: Plan,
  found: { patterns: readonly Pattern[]; handover: Handover; unsafeEntries: Handover["unsafeEntries"] },
  saved: State,
  by: string,
): Handover {
  const waits = (id: string | undefined) =>
    skipped.some(({ patternId, reason }) => patternId === id && WAITS.has(reason));
  const own = proposed.filter(({ engine, revertsId }) => engine?.endsWith(` by ${by}`) && revertsId === undefined);
  const isLesson = ({ lines, purpose }: Amendment) => !lines && !purpose;
  const lessons = own.filter(isLesson).flatMap(({ supportingEvidence, targetFile: file, currentText: text }) => {
    const pattern = found.patterns.find(({ id }) => id === supportingEvidence?.pattern?.id);
    return pattern ? { pattern, rewords: text === undefined ? undefined : { file, text } } : [];
  });
  const known = new Set(saved.unsafeEntries?.map(({ passageId }) => passageId));
  return {
    lessons: [...found.handover.lessons.filter(({ pattern }) => waits(pattern.id)), ...lessons],
    changes: uniqueBy(
      [
        ...found.handover.changes.filter(({ key, replacesIds }) => waits(key ?? replacesIds?.[0])),
        ...own.filter((each) => !isLesson(each)),
      ],
      ({ key, proposedText }) => key ?? proposedText,
    ),
    unsafeEntries: found.unsafeEntries.filter(({ passageId }) => !known.has(passageId)),
  };
}
