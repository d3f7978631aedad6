import type { Environment } from "../settings/environment.js";
import type { Options } from "../workspace/options.js";
import type { StepResult } from "./step.js";
export declare function runReflect(env: Environment, options: Options): Promise<StepResult>;
export declare function runGuide(env: Environment, options: Options): Promise<StepResult>;
