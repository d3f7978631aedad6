import { type State } from "../domain/amendment.js";
import type { Judgement } from "../domain/effect.js";
export interface Metric {
    /** Null while it cannot be measured. */
    value: number | null;
    target: string;
    /** The value in words with what it rests on, or why there is none. */
    text: string;
    /** The two parts of `text`. Without a value there is no figure. */
    figure?: string;
    basis: string;
}
export interface Metrics {
    /** The change since the merges: -0.8 is 80% fewer. */
    repeatMistakeRate: Metric;
    approvalRate: Metric;
    effectiveness: Metric;
    /** In cycles. */
    timeToDetection: Metric;
}
/** From the verdicts that the state keeps, or from `current` ones for the rules that are in force. */
export declare function metricsOf(state: State, current?: readonly (Judgement & {
    id: string;
})[]): Metrics;
/** The share of outcomes that were blocked or partial, and of statements that say what worked. */
export declare const sharesOf: ({ before, after }: Judgement) => {
    setbackShare: {
        before: number | null;
        after: number | null;
    };
    workedShare: {
        before: number | null;
        after: number | null;
    };
};
