import { type Ending } from "../files/program.js";
import type { Environment } from "../settings/environment.js";
import { type Failure, type Tried } from "./failures.js";
import { type Secrets } from "./redaction.js";
/** Where we run, for a model that is a program. */
export interface Surroundings {
    cwd: string;
    env: Environment;
    githubToken?: string;
    timeoutSeconds: number;
}
export interface ModelProgram {
    argv: readonly [string, ...string[]];
    env: Environment;
    timeoutSeconds: number;
    mostMegabytes: number;
    /** What to do if it cannot be started. */
    fix: string;
}
export declare const githubTokens: ({ env, githubToken }: Surroundings) => string[];
/** Our environment, without what gives power over the repository or the job, under whatever name. */
export declare function environmentFor(surroundings: Surroundings): Environment;
export type Exit = Extract<Ending, {
    kind: "exited";
}>;
/** Runs the program to its end, whatever its exit status. */
export declare function runModel(model: ModelProgram, input: string): Promise<Tried<Exit>>;
/** A program that failed, with the last that it said. */
export declare function failureOfExit(status: Exit["status"], said: string, fix: string, secrets: Secrets): Failure;
