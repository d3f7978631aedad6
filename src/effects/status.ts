import { findAmendment, isLiveRule, type State, type Stats, statsOf } from "../domain/amendment.js";
import type { Effect } from "./effects.js";
import { type Metrics, metricsOf, sharesOf } from "./metrics.js";

export type RuleEffect = Effect & ReturnType<typeof sharesOf> & { rule: string; file: string; appliedCycle?: number };

export interface Status {
  stats: Stats;
  metrics: Metrics;
  effects: RuleEffect[];
}

const ruleEffect = (effect: Effect, rule: string, file: string, appliedCycle?: number): RuleEffect => ({
  ...effect,
  ...sharesOf(effect),
  rule,
  file,
  appliedCycle,
});

export function statusOf(state: State, effects: readonly Effect[]): Status {
  const inForce = effects.flatMap((effect) => {
    const rule = findAmendment(state, effect.id);
    return rule && isLiveRule(rule) ? [ruleEffect(effect, rule.proposedText, rule.targetFile, rule.appliedCycle)] : [];
  });
  return { stats: statsOf(state), metrics: metricsOf(state, effects), effects: inForce };
}
