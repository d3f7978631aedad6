import { type State, type Stats } from "../domain/amendment.js";
import type { Effect } from "./effects.js";
import { type Metrics, sharesOf } from "./metrics.js";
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
export declare function statusOf(state: State, effects: readonly Effect[]): Status;
