import type { AgentName } from "../domain/agents.js";
import type { InitResult } from "../domain/results.js";
import { type Options } from "../workspace/options.js";
/** Says what is here and what a first retro would propose, and writes the workflow. It overwrites nothing of yours. */
export declare function init(options?: Options & {
    addInstruction?: boolean;
    agents?: AgentName[];
}): Promise<InitResult>;
