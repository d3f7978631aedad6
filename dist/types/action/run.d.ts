import type { Environment } from "../commands/environment.js";
import type { Options } from "../commands/options.js";
import { type Payload } from "./event.js";
/** What a step leaves behind. */
export interface StepResult {
    json: unknown;
    log: string;
    summary?: string;
    /** Fails the step, after the outputs are set. */
    failure?: string;
    outputs: Record<string, string | number | boolean>;
}
export declare function runCommand(env: Environment, payload: Payload, options: Options, reportFile: string): Promise<StepResult>;
