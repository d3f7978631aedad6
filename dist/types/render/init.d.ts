import type { InitResult } from "../domain/results.js";
/** Our workflow, with Copilot as its model. */
export declare const withCopilot: (workflow: string) => string;
export declare function cutWarning(file: string, loses: "instruction" | "other-lines"): string;
export declare function initText(report: InitResult): string;
