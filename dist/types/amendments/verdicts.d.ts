import { type Amendment, type State } from "../domain/amendment.js";
import type { Effect } from "../effects/effects.js";
import { type Rewrite } from "./record.js";
import type { PlanContext } from "./work.js";
/** Keeps a rule's verdict, with the counts that it rested on, when it changes; and the pull requests that it is judged by. */
export declare function recordVerdicts(state: State, effects: readonly Effect[]): State;
/** The removal of a harmful rule. It is proposed once: a person who said no has seen the verdict. */
export declare function removalIfHarmful(effect: Effect, state: State, context: PlanContext): Amendment | undefined;
/** A person's own wording is theirs, and a rule that was sharpened once needs a check, not more prose. */
export declare function ruleToSharpen({ id, verdict }: Effect, state: State): Amendment | undefined;
/** The sharper form of an ignored rule, if a model wrote one. */
export declare function sharperIfIgnored(effect: Effect, rewrites: readonly Rewrite[], state: State, context: PlanContext): Amendment | undefined;
