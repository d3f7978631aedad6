import { type Environment } from "../settings/environment.js";
import type { Options } from "../workspace/options.js";
import { type Payload } from "./event.js";
/** A composite action gets no inputs by itself; `action.yml` passes each as `INPUT_NAME`, with underscores. */
export declare const input: (env: Environment, name: string) => string | undefined;
export declare function choiceInput<T extends string>(env: Environment, name: string, choices: readonly T[]): T | undefined;
export declare const booleanInput: (env: Environment, name: string) => boolean;
export declare function optionsFrom(env: Environment, payload: Payload): Options;
export declare function numberInput(env: Environment, name: string): number | undefined;
