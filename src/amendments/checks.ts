import { type Amendment, isInForce, isPending, isRefused, type State } from "../domain/amendment.js";
import { maxBy } from "../domain/collections.js";
import type { Evidence, Pattern } from "../domain/pattern.js";
import type { Proposal } from "../domain/proposal.js";
import { instructsAtRoot, isRoleFile, packageOf } from "../playbooks/names.js";
import { isWithin } from "../playbooks/packages.js";
import type { WrittenRule } from "../playbooks/rules.js";
import { saysNothing } from "../rules/advice.js";
import { hazardIn } from "../rules/hazards.js";
import type { Settings } from "../settings/schema.js";
import { sourceOfLesson } from "../sources/lookup.js";
import { plural, truncate } from "../text/format.js";
import { type Candidate, isNotFollowed } from "./candidates.js";
import { isRepair } from "./repairs.js";
import { describeWait, refusedMoment, remaining } from "./waits.js";
import type { PlanContext } from "./work.js";
import type { SimilarLine } from "./written.js";

export type SkipReason =
  | "low-confidence"
  | "stale"
  | "missing-files"
  | "reversed"
  | "needs-wording"
  | "not-worth-a-rule"
  | "not-followed"
  | "unconfirmed"
  | "failed-checks"
  | "already-pending"
  | "already-applied"
  | "rejected-for-good"
  | "cooldown"
  | "no-new-evidence"
  | "inverts-rejection"
  | "duplicate"
  | "contradiction"
  | "similar"
  | "empty-advice"
  | "unsafe"
  | "no-playbook"
  | "pending-cap"
  | "role-cap"
  | "budget"
  | "cannot-apply";

export interface Objection {
  reason: SkipReason;
  detail: string;
  /** With `similar`, the line to compare it with. */
  similar?: SimilarLine;
}

/** Why a pattern is only watched. A person can propose it all the same. */
export function whyWatched(
  { confidence, systemic, flags }: Pattern,
  { minConfidence }: Settings,
): Objection | undefined {
  const [flag] = flags;
  if (flag) return { reason: flag.type, detail: flag.detail };
  if (systemic || confidence > minConfidence) return undefined;
  return { reason: "low-confidence", detail: `its confidence of ${confidence} is not above ${minConfidence}` };
}

const fateOf = ({ status, dismissed }: Amendment) => (dismissed ? "dismissed" : status.replace("_", " "));

/** The pending proposal for one role that this one for all roles takes the place of. */
export function narrowerPending({ pattern, sameIds }: Candidate, state: State): Amendment | undefined {
  if (pattern.type !== "cross_role") return undefined;
  return state.amendments.find((each) => {
    const type = each.supportingEvidence?.pattern?.type;
    const untouched = !each.approval && each.originalText === undefined;
    // A quote does not take the place of a rule that a model worded.
    if (each.supportingEvidence?.pattern?.judgement && !pattern.judgement) return false;
    return (
      sameIds.includes(each.id) &&
      isPending(each) &&
      untouched &&
      type !== undefined &&
      type !== "cross_role" &&
      hasNewEvidence(pattern, [each])
    );
  });
}

function hasNewEvidence(pattern: Pattern, earlier: readonly Amendment[]): boolean {
  const known = new Set(earlier.flatMap(({ evidenceIds = [] }) => evidenceIds));
  const counted = earlier.flatMap((each) => each.supportingEvidence?.pattern?.evidence ?? []);
  const hasRisen = ({ id, times = 1 }: Evidence) =>
    times > (counted.findLast((each) => each.id === id)?.times ?? times);
  return pattern.evidence.some((each) => !known.has(each.id) || hasRisen(each));
}

/** A dismissal has no thread to reopen, so to ask for the lesson takes it back, unless it was for good. */
export function liftedDismissals({ request, sameIds }: Candidate, state: State): Amendment[] {
  if (request?.type !== "propose") return [];
  return state.amendments.filter(
    (each) => sameIds.includes(each.id) && each.dismissed && !each.never && isRefused(each),
  );
}

interface Repetition {
  /** The amendments that proposed the same. */
  same: readonly Amendment[];
  isNewSince: (earlier: readonly Amendment[]) => boolean;
  /** Whether one of them that is in force leaves nothing to propose. */
  settles: (amendment: Amendment) => boolean;
}

function objectionToRepeating(
  { same, isNewSince, settles }: Repetition,
  state: State,
  context: PlanContext,
): Objection | undefined {
  const never = same.find((each) => each.never);
  if (never) return { reason: "rejected-for-good", detail: `${never.id} was ${fateOf(never)} with --never` };
  const pending = same.find(isPending);
  if (pending) return { reason: "already-pending", detail: `${pending.id} awaits review` };
  const applied = same.find((each) => isInForce(each) && settles(each));
  if (applied) return { reason: "already-applied", detail: `${applied.id} put it in ${applied.targetFile}` };
  const cooling = cooldownLeft(same.filter(isRefused), state, context);
  if (cooling) return { reason: "cooldown", detail: cooling };
  const ended = same.filter((each) => isRefused(each) || each.status === "expired");
  if (!ended.length || isNewSince(ended)) return undefined;
  const detail = `nothing new has been written since ${ended.map(({ id }) => id).join(", ")}`;
  return { reason: "no-new-evidence", detail };
}

/** What earlier amendments with its key say against a proposal. */
export function objectionFromKey(proposal: Proposal, state: State, context: PlanContext): Objection | undefined {
  const { key, evidenceIds = [] } = proposal;
  const same = state.amendments.filter((each) => key !== undefined && each.key === key);
  const isNewSince = (earlier: readonly Amendment[]) =>
    evidenceIds.some((id) => !earlier.some((each) => each.evidenceIds?.includes(id)));
  // A repair rests on what its line says now, which may be stale once more.
  return objectionToRepeating({ same, isNewSince, settles: () => !isRepair(proposal) }, state, context);
}

/** What earlier amendments say against a candidate. */
export function objectionFromPast(candidate: Candidate, state: State, context: PlanContext): Objection | undefined {
  const lifted = liftedDismissals(candidate, state);
  const same = state.amendments.filter((each) => candidate.sameIds.includes(each.id) && !lifted.includes(each));
  // A lesson is often dismissed because its opposite has taken over.
  const opposite = state.amendments.filter(({ id, dismissed }) => candidate.oppositeIds.includes(id) && !dismissed);
  const narrower = narrowerPending(candidate, state);
  const isNewSince = (earlier: readonly Amendment[]) => hasNewEvidence(candidate.pattern, earlier);
  const settles = (each: Amendment) => reaches(each, candidate, context.settings) || !isNewSince([each]);
  const repeated = objectionToRepeating(
    { same: same.filter((each) => each !== narrower), isNewSince, settles },
    state,
    context,
  );
  if (repeated) return repeated;
  const inverted = opposite.find((each) => isRefused(each) && cooldownLeft([each], state, context));
  if (inverted)
    return {
      reason: "inverts-rejection",
      detail: `it seems to be the opposite of ${inverted.id}, which was turned down recently`,
    };
  const clash = opposite.find(isPending);
  return clash && { reason: "contradiction", detail: `it contradicts ${clash.id}, which awaits review` };
}

/** Whether those who learned the lesson read the file that an amendment went to. */
function reaches({ targetFile }: Amendment, { target, pattern }: Candidate, { playbooks }: Settings): boolean {
  if (targetFile === target?.file) return true;
  const folder = packageOf(targetFile);
  if (folder !== undefined) return isWithin(folder, target?.sites ?? []);
  const isConfigured = Object.values(playbooks).includes(targetFile) && !instructsAtRoot(targetFile);
  return pattern.type !== "cross_role" || !(isRoleFile(targetFile) || isConfigured);
}

/** Both waits double with each further rejection. */
function cooldownLeft(refused: readonly Amendment[], state: State, context: PlanContext): string | undefined {
  const last = maxBy(refused.toReversed(), (each) => Date.parse(refusedMoment(each, state).at ?? "") || 0);
  if (!last) return undefined;
  const factor = 2 ** (refused.length - 1);
  const wait = { cycles: context.settings.cooldownCycles * factor, days: context.settings.cooldownDays * factor };
  const left = remaining(wait, refusedMoment(last, state), context);
  return left && `${last.id} was ${fateOf(last)}; ${describeWait(left)} to go`;
}

const cite = ({ file, line, passage }: WrittenRule) => `${file}:${line} ("${truncate(passage, 200)}")`;

export const placeOfLine = ({ file, line, amendmentId = "" }: SimilarLine): string =>
  line === undefined ? `the proposal ${amendmentId}` : `${file}:${line}`;

/** Why a line may not count, whatever it says. */
export function scopeOfLine({ globs }: SimilarLine): string | undefined {
  if (!globs) return undefined;
  return globs.length ? `applies only to ${truncate(globs.join(", "), 120)}` : "agents read only on request";
}

function objectionToSimilar(similar: SimilarLine, patternId: string): Objection {
  const scope = scopeOfLine(similar);
  const other = `${placeOfLine(similar)} ("${truncate(similar.text, 400)}")${scope ? `, which ${scope}` : ""}`;
  const detail = `compare it with ${other}; to propose it all the same: playbook-refine amendments propose ${patternId}`;
  return { reason: "similar", detail, similar };
}

/** What code or a model has against a rule's safety. A model has not seen the words that a person gives it. */
export function hazardOf({ pattern, rule }: Pick<Candidate, "pattern" | "rule">): string | undefined {
  const isObjected = rule === pattern.proposedAmendment && pattern.flags.some(({ type }) => type === "unsafe");
  return hazardIn(rule) ?? (isObjected ? "weakens a safeguard, in a model's judgement" : undefined);
}

/** What the rule itself, and the playbooks, say against a candidate. */
export function objectionFromText(candidate: Candidate): Objection | undefined {
  const { pattern, similar, rule, target, covered, sinceCovered = [], contradicted, request } = candidate;
  const { text: ownWords, allowUnsafe = false } = request?.type === "propose" ? request : {};
  const hazard = hazardOf(candidate);
  if (hazard && !allowUnsafe) return { reason: "unsafe", detail: `held back: it ${hazard}` };
  if (ownWords === undefined && saysNothing(rule))
    return { reason: "empty-advice", detail: "it names nothing to do differently" };
  if (contradicted) return { reason: "contradiction", detail: `it contradicts ${cite(contradicted)}` };
  if (covered && isNotFollowed(candidate)) {
    const since = plural(sinceCovered.length, sourceOfLesson(pattern).terms.episode);
    return {
      reason: "not-followed",
      detail: `broken on ${since} since ${covered.file}:${covered.line} was written`,
    };
  }
  if (covered) {
    const ignored = `it recurs although ${cite(covered)} covers it; a lint rule, test or hook may hold where prose did not`;
    return { reason: "duplicate", detail: sinceCovered.length ? ignored : `${cite(covered)} covers it` };
  }
  if (!target)
    return {
      reason: "no-playbook",
      detail:
        'its playbook is generated, is ignored by git, is a log, or links out of the repository; name another under "playbooks"',
    };
  // Whoever asks for a lesson has settled what code could not.
  return similar && !request ? objectionToSimilar(similar, pattern.id) : undefined;
}
