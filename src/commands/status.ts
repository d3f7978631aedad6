import { makePlan } from "../amendments/plan.js";
import { findAmendment, isLiveRule, type State, statsOf } from "../domain/amendment.js";
import { type Effect, measureEffects } from "../effects/effects.js";
import { metricsOf } from "../effects/metrics.js";
import { ruleEffect, type Status } from "../render/status.js";
import { gather, type World } from "./gather.js";
import { modelsFor } from "./models.js";
import type { Options } from "./options.js";
import { inSession, type Session } from "./session.js";

export function effectsIn(session: Session, { logs, settings }: World, state: State): Promise<Effect[]> {
  return measureEffects(state.amendments.filter(isLiveRule), logs.reflections, modelsFor(session, settings).engine);
}

export function statusOf(state: State, effects: readonly Effect[]): Status {
  const inForce = effects.flatMap((effect) => {
    const rule = findAmendment(state, effect.id);
    return rule && isLiveRule(rule) ? [ruleEffect(effect, rule.proposedText, rule.targetFile, rule.appliedCycle)] : [];
  });
  return { stats: statsOf(state), metrics: metricsOf(state, effects), effects: inForce };
}

/** The stats, the metrics, and a verdict for each rule in force. It writes nothing. */
export function amendmentStatus(options: Options = {}): Promise<Status> {
  return inSession(options, async (session) => {
    const world = await gather(session);
    const state = stateAsFound(world);
    return statusOf(state, await effectsIn(session, world, state));
  });
}

/** The state with what people did to the playbooks since it was saved. */
export const stateAsFound = (world: World): State => makePlan({ ...world, decisions: [] }, world.context).state;
