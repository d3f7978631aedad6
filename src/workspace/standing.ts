import { makePlan } from "../amendments/plan.js";
import type { Work } from "../amendments/work.js";
import { isLiveRule, type State } from "../domain/amendment.js";
import { CHECKS_FILE } from "../domain/check.js";
import { type Breaches, mostBroken, RECENT } from "../effects/broken.js";
import { checkEffects, ruleByCommits } from "../effects/by-commits.js";
import { hasVerdict, NO_CHECKS } from "../effects/check-history.js";
import { type Effect, measureEffects } from "../effects/effects.js";
import { sidesOfRule } from "../sources/lookup.js";
import type { World } from "./gather.js";
import type { Session } from "./session.js";

/** How many commits a verdict may look back on. */
const FOR_VERDICTS = 1000;

export interface Measured {
  effects: Effect[];
  /** Only the dashboard and the report ask. It shares the verdicts' back-test. */
  breaches: () => Promise<Breaches | undefined>;
}

export async function measure(session: Session, { timeline, all, tree }: World, state: State): Promise<Measured> {
  const { amendments } = state;
  const isJudging = amendments.some(hasVerdict);
  const readHistory = tree.paths.has(CHECKS_FILE)
    ? await (await import("./check-history.js")).openCheckHistory(session, tree, isJudging ? FOR_VERDICTS : RECENT)
    : () => Promise.resolve(NO_CHECKS);
  const history = isJudging ? await readHistory() : undefined;
  const ofRules = await measureEffects(amendments.filter(isLiveRule), {
    reflections: all.reflections,
    sidesOf: (rule) => sidesOfRule(rule, rule.merge?.at ?? rule.reviewedAt, all, timeline),
    byCommits: (rule) => ruleByCommits(rule, amendments, history),
    ...session.models,
  });
  return {
    effects: [...ofRules, ...checkEffects(amendments, ofRules, history)],
    breaches: async () => mostBroken(await readHistory()),
  };
}

/** The state with what people did to the playbooks since it was saved, and the playbooks that go with it. */
export function asFound(world: World): Work {
  const { state, playbooks } = makePlan({ ...world, decisions: [] }, world.context);
  return { state, playbooks };
}

export const stateAsFound = (world: World): State => asFound(world).state;
