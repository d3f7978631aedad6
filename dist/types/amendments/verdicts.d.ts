import { type Amendment, type State } from "../domain/amendment.js";
import type { Effect } from "../effects/effects.js";
import type { PlanContext } from "./work.js";
/** Keeps a rule's verdict, with the counts that it rested on, when it changes. */
export declare function recordVerdicts(state: State, effects: readonly Effect[]): State;
/** What a verdict calls for. Each is proposed once for a rule: a person who said no has seen the verdict. */
export declare function proposalFor(effect: Effect, state: State, context: PlanContext): Amendment | undefined;
