import { makePlan } from "../amendments/plan.js";
import type { Work } from "../amendments/work.js";
import { isLiveRule, type State } from "../domain/amendment.js";
import { type Effect, measureEffects } from "../effects/effects.js";
import { sidesOfMerge } from "../effects/merges.js";
import { sidesOfPulls } from "../effects/pulls.js";
import type { World } from "./gather.js";
import { modelsFor } from "./models.js";
import type { Session } from "./session.js";

export function effectsIn(session: Session, { timeline, activity, settings }: World, state: State): Promise<Effect[]> {
  return measureEffects(state.amendments.filter(isLiveRule), {
    reflections: [...timeline.reflections, ...activity.reflections],
    sidesOf: (rule) =>
      rule.pulls
        ? sidesOfPulls(rule, rule.pulls, rule.merge?.at ?? rule.reviewedAt, activity)
        : sidesOfMerge(rule, timeline),
    ...modelsFor(session, settings),
  });
}

/** The state with what people did to the playbooks since it was saved, and the playbooks that go with it. */
export function asFound(world: World): Work {
  const { state, playbooks } = makePlan({ ...world, decisions: [] }, world.context);
  return { state, playbooks };
}

export const stateAsFound = (world: World): State => asFound(world).state;
