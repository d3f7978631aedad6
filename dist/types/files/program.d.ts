import type { Environment } from "../settings/environment.js";
export interface ProgramRun {
    program: string;
    args: readonly string[];
    env: Environment;
    input: string;
    timeoutMs: number;
    mostBytes: number;
}
export type Ending = {
    kind: "exited";
    status: number | string;
    stdout: string;
    stderr: string;
} | {
    kind: "not-started";
    error: unknown;
} | {
    kind: "timed-out";
} | {
    kind: "too-much-output";
};
export declare function inEmptyFolder<T>(work: (folder: string) => Promise<T>): Promise<T>;
/** Runs a program with no shell, in an empty folder. When it ends, or is ended, so is whatever it started. */
export declare function runProgram(run: ProgramRun): Promise<Ending>;
