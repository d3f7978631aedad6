import { type Amendment } from "../domain/amendment.js";
import type { Reflection } from "../domain/reflection.js";
import type { TargetFinder } from "../playbooks/targets.js";
import { type Decision, type Ruling } from "./decide.js";
import { type ProposeInput, type Skipped } from "./propose.js";
import { type Answer, type Requests } from "./requests.js";
import type { PlanContext, Work } from "./work.js";
export interface PlanInput extends Work {
    decisions: readonly Decision[];
    /** Amendments whose threads could not be read. A decision may wait there, so none is made for them. */
    unheard?: ReadonlySet<string>;
    /** Playbooks that were renamed, from old path to new. */
    renames: ReadonlyMap<string, string>;
    targetOf: TargetFinder;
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
export declare function makePlan(input: PlanInput, context: PlanContext): Plan;
/** Why a retro that runs only when due need not run yet. Both counts start at the last change to the state. */
export declare function whyNotDue({ state }: Work, reflections: readonly Reflection[], context: PlanContext): string | undefined;
