import type { Metric, Metrics } from "../effects/metrics.js";
import type { RuleEffect, Status } from "../effects/status.js";
export declare const CAVEAT = "A verdict is evidence, not proof of cause.";
export declare function metricRows(metrics: Metrics): [name: string, metric: Metric][];
/** For the bank, which agents load on every run: one line. */
export declare function metricsLine(metrics: Metrics): string;
/** A rule's own measures, as sentences. */
export declare function effectFacts({ cyclesUntilRecurrence: cycles, setbackShare, workedShare, after }: RuleEffect): string;
export declare function statusText({ metrics, effects }: Status): string;
