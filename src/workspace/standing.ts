import { makePlan } from "../amendments/plan.js";
import type { Work } from "../amendments/work.js";
import { isLiveRule, type State } from "../domain/amendment.js";
import { type Effect, measureEffects } from "../effects/effects.js";
import { sidesOfRule } from "../sources/lookup.js";
import type { World } from "./gather.js";
import type { Session } from "./session.js";

export function effectsIn(session: Session, { timeline, all }: World, state: State): Promise<Effect[]> {
  return measureEffects(state.amendments.filter(isLiveRule), {
    reflections: all.reflections,
    sidesOf: (rule) => sidesOfRule(rule, rule.merge?.at ?? rule.reviewedAt, all, timeline),
    ...session.models,
  });
}

/** The state with what people did to the playbooks since it was saved, and the playbooks that go with it. */
export function asFound(world: World): Work {
  const { state, playbooks } = makePlan({ ...world, decisions: [] }, world.context);
  return { state, playbooks };
}

export const stateAsFound = (world: World): State => asFound(world).state;
