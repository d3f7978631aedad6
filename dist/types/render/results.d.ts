import type { Skipped } from "../amendments/propose.js";
import type { Amendment, Stats } from "../domain/amendment.js";
import type { Usage } from "../domain/usage.js";
/** What a retro, or a run that only catches up with reviews, did. */
export interface RunResult {
    proposed: Amendment[];
    skipped: Skipped[];
    stats: Stats;
    /** All that awaits review now. */
    pending: Amendment[];
    /** Approved, rejected, expired, superseded or rolled back in this run. */
    decided: Amendment[];
    /** How many reflections were read, and how many patterns found. */
    reflections: number;
    patterns: number;
    /** Undefined if no patterns were looked for. */
    engine?: string;
    /** Only where a chat model is set up. */
    usage?: Usage;
    /** Why there was no retro. */
    notDue?: string;
    dryRun: boolean;
    warnings: string[];
}
export declare const isWatched: ({ reason }: Skipped) => boolean;
