import { type RunResult } from "./results.js";
export declare function summarySection(title: string, header: string[], rows: string[][]): string | false;
/** The job summary of a retro or a review. */
export declare function runSummary(result: RunResult): string;
