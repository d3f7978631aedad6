import type { Environment } from "../settings/environment.js";
import type { Options } from "../workspace/options.js";
import { type Payload } from "./event.js";
import type { StepResult } from "./step.js";
export declare function runCommand(env: Environment, payload: Payload, options: Options, reportFile: string): Promise<StepResult>;
