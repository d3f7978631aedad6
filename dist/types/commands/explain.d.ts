import type { Explanation } from "../sources/logs/explain/explanation.js";
import type { Options } from "../workspace/options.js";
export interface ExplainOptions extends Options {
    file: string;
}
/** What is taken from each part of a file as it is now, and why the rest is not. */
export declare function explainLog(options: ExplainOptions): Promise<Explanation>;
