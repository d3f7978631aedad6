import type { Environment } from "../commands/environment.js";
import type { Options } from "../commands/options.js";
import type { StepResult } from "./run.js";
export declare function runReflect(env: Environment, options: Options): Promise<StepResult>;
export declare function runGuide(env: Environment, options: Options): Promise<StepResult>;
