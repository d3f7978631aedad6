import type { Stats } from "../domain/amendment.js";
import type { Effect } from "../effects/effects.js";
import { type Metric, type Metrics, sharesOf } from "../effects/metrics.js";
export type RuleEffect = Effect & ReturnType<typeof sharesOf> & {
    rule: string;
    file: string;
    appliedCycle?: number;
};
export interface Status {
    stats: Stats;
    metrics: Metrics;
    effects: RuleEffect[];
}
export declare const ruleEffect: (effect: Effect, rule: string, file: string, appliedCycle?: number) => RuleEffect;
export declare const CAVEAT = "A verdict is evidence, not proof of cause.";
export declare function metricRows(metrics: Metrics): [name: string, metric: Metric][];
/** For the bank, which agents load on every run: one line. */
export declare function metricsLine(metrics: Metrics): string;
/** A rule's own measures, as sentences. */
export declare function effectFacts({ cyclesUntilRecurrence: cycles, setbackShare, workedShare, after }: RuleEffect): string;
export declare function statusText({ metrics, effects }: Status): string;
