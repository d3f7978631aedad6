import type { Alert } from "../coaching/feedback/alerts.js";
import type { Feedback } from "../coaching/feedback/input.js";
import type { FailureRecord } from "../coaching/feedback/records.js";
export interface Retry {
    feedback: Feedback;
    /** Blocking ones first. */
    records: FailureRecord[];
    alerts: Alert[];
    /** Lessons from earlier failures that bear on these. */
    earlier: string[];
}
export declare const bullets: (lines: readonly string[], mark?: string) => string;
export declare const numbered: (lines: readonly string[]) => string;
export declare const section: (title: string, body: string | false | undefined) => string | false;
export declare function retryGuidance({ feedback, records, alerts, earlier }: Retry): string;
/** For the prompt of the next attempt. */
export declare function shortGuidance({ feedback, records, earlier }: Retry): string;
