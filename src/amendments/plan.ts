import { type Amendment, isPending } from "../domain/amendment.js";
import type { Reflection } from "../domain/reflection.js";
import { withFiles } from "../playbooks/library.js";
import type { TargetFinder } from "../playbooks/targets.js";
import { JOURNAL } from "../sources/lookup.js";
import { decide, type Decision, type Ruling } from "./decide.js";
import { noticeCheckEdits } from "./kept-checks.js";
import { partNamesakes } from "./namesakes.js";
import { type Grounds, supersedeOutdated } from "./outdated.js";
import { propose, type ProposeInput, type Skipped } from "./propose.js";
import { type Answer, answerRequests, awareOf, type Requests } from "./requests.js";
import { noticeUndoneRepairs } from "./undone-repairs.js";
import { age, followMoves, noticeHandEdits, noticeLanded, startWaits } from "./upkeep.js";
import { workSince } from "./waits.js";
import type { PlanContext, Work } from "./work.js";

export interface PlanInput extends Work {
  decisions: readonly Decision[];
  /** Amendments whose threads could not be read. A decision may wait there, so none is made for them. */
  unheard?: ReadonlySet<string>;
  /** Playbooks that were renamed, from old path to new. */
  renames: ReadonlyMap<string, string>;
  targetOf: TargetFinder;
  grounds?: Grounds;
  /** Absent when nobody asked for a lesson. */
  asked?: Requests;
  /** Absent when the run only reviews. */
  retro?: ProposeInput;
}

export interface Plan extends Work {
  rulings: Ruling[];
  answers: Answer[];
  proposed: Amendment[];
  skipped: Skipped[];
}

/** All that a run decides. Values and the time go in; nothing is read or written. */
export function makePlan(input: PlanInput, context: PlanContext): Plan {
  const { asked = { requests: [], requested: [] }, retro, unheard = new Set<string>() } = input;
  const ended = input.decisions.filter(({ type }) => type === "merged" || type === "recalled");
  const unsettled = new Set([...unheard, ...ended.map(({ amendmentId }) => amendmentId)]);
  const playbooks = withFiles(input.playbooks, retro?.files);
  let work = partNamesakes({ state: input.state, playbooks }, unsettled, context);
  work = { ...work, state: followMoves(work, input.renames, input.targetOf) };
  work = { ...work, state: noticeHandEdits(work, context) };
  work = { ...work, state: noticeUndoneRepairs(work, context) };
  work = { ...work, state: noticeCheckEdits(work, context) };
  work = {
    ...work,
    state: supersedeOutdated(work, { ...input.grounds, candidates: retro?.candidates }, unsettled, context),
  };
  const rulings = input.decisions.map((decision) => {
    const step = decide(work, decision, context);
    work = step.work;
    return step.ruling;
  });
  work = { ...work, state: startWaits(noticeLanded(work, context, unheard), context) };
  if (retro) work = { ...work, state: age(work.state, context, unheard) };

  const { state, answers } = answerRequests(work, asked, context);
  const requested = answers.flatMap(({ made }) => (made && isPending(made) ? [made] : []));
  const plan = { ...work, state, rulings, answers, proposed: requested, skipped: [] };
  if (!retro) return plan;
  const candidates = retro.candidates.map((candidate) => awareOf(answers, candidate));
  return { ...plan, ...propose(plan, { ...retro, candidates }, context, requested) };
}

/** Why a retro that runs only when due need not run yet. Both counts start at the last change to the state. */
export function whyNotDue(
  { state }: Work,
  reflections: readonly Reflection[],
  context: PlanContext,
): string | undefined {
  const { settings, cycle } = context;
  const { everyCycles, afterReflections } = settings;
  const since = state.cycle ?? 0;
  const lastRetro = state.lastPatternDetection ?? new Date(0).toISOString();
  const isFresh = ({ source, observed, cycle: its }: Reflection) =>
    source === JOURNAL.name ? its > since : Date.parse(observed.at ?? "") > Date.parse(lastRetro);
  const fresh = reflections.filter(isFresh).length;
  const counts = [
    ...(everyCycles
      ? [{ have: cycle - since + workSince(lastRetro, context), need: everyCycles, noun: "cycles" }]
      : []),
    ...(afterReflections ? [{ have: fresh, need: afterReflections, noun: "new reflections" }] : []),
  ];
  if (!counts.length || counts.some(({ have, need }) => have >= need)) return undefined;
  return `No retro is due: ${counts.map(({ have, need, noun }) => `${have} of ${need} ${noun}`).join(", ")}.`;
}
