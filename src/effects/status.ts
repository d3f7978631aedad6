import { findAmendment, type State, type Stats, statsOf } from "../domain/amendment.js";
import { hasVerdict } from "./check-history.js";
import type { Effect } from "./effects.js";
import { type Metrics, metricsOf, sharesOf } from "./metrics.js";

export type RuleEffect = Effect &
  ReturnType<typeof sharesOf> & {
    rule: string;
    file: string;
    appliedCycle?: number; /** It is that of an `add_check`. */
    isCheck?: true;
  };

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
    if (!rule || !hasVerdict(rule)) return [];
    const own = ruleEffect(effect, rule.proposedText, rule.targetFile, rule.appliedCycle);
    return [rule.check ? { ...own, isCheck: true as const } : own];
  });
  return { stats: statsOf(state), metrics: metricsOf(state, effects), effects: inForce };
}
