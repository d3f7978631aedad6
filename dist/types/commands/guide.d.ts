import { type GuideQuery } from "../coaching/guide/lessons.js";
import { type Guide } from "../coaching/guide/team.js";
import type { Options } from "../workspace/options.js";
export interface GuideOptions extends Options, GuideQuery {
    /** Include this validator's known pitfalls. */
    validator?: string;
}
export interface GuideResult extends Guide {
    /** Short Markdown for a prompt. Empty when nothing is relevant. */
    guidance: string;
    warnings: string[];
}
/** What the playbooks and logs have to say about a task that is about to start. It reads the checkout, and writes nothing. */
export declare function guide(options?: GuideOptions): Promise<GuideResult>;
