import { type Alert } from "../coaching/feedback/alerts.js";
import { type FeedbackInput } from "../coaching/feedback/input.js";
import { type FailureRecord } from "../coaching/feedback/records.js";
import type { Usage } from "../domain/usage.js";
import type { Options } from "../workspace/options.js";
export interface FeedbackOptions extends Options {
    /** The feedback, or the path of a JSON file that holds it. An empty list says that the stage passed. */
    feedback: FeedbackInput | string;
    feature?: string;
    stage?: string;
    iteration?: number;
    /** Default: the stage's name. */
    role?: string;
    /** Also write the records to this SQLite file. */
    db?: string;
}
export interface FeedbackResult {
    /** One for each item, blocking ones first. */
    records: FailureRecord[];
    /** Earlier records that this call made APPLIED or SUPERSEDED. */
    resolved: FailureRecord[];
    alerts: Alert[];
    guidance: string;
    shortGuidance: string;
    returnTo?: string;
    escalate: boolean;
    escalation?: {
        report: string;
        issueUrl?: string;
    };
    /** Blocking feedback, where the settings say that it fails the step. */
    failed: boolean;
    usage?: Usage;
    warnings: string[];
}
/** Analyses a validator's feedback, stores it, and says how to retry. */
export declare function reflectOnFeedback(options: FeedbackOptions): Promise<FeedbackResult>;
