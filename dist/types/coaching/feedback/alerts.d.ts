import { type Category } from "./causes.js";
import type { Attempt, Feedback } from "./input.js";
import type { Update } from "./lifecycle.js";
import type { FailureRecord } from "./records.js";
export interface Alert {
    type: "repeated" | "systemic" | "validator";
    message: string;
}
export declare function alertsFor({ all, current }: Update): Alert[];
export interface Escalation {
    feature: string;
    stage: string;
    category: Category;
    /** The failure as it stands now. */
    record: FailureRecord;
    /** One for each iteration, the first first. */
    attempts: Attempt[];
    /** When the first of them was recorded. */
    since: string;
}
/** At the third iteration with the same stage and root cause. Attempts that only the caller knows of count too. */
export declare function escalationOf({ all, current }: Update, { feature, attempts }: Feedback): Escalation | undefined;
