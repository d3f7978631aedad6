export { approveAmendment, listAmendments, rejectAmendment, showAmendment } from "./commands/amendments.js";
export { detect, reflections } from "./commands/detect.js";
export { init } from "./commands/init.js";
export { reflect } from "./commands/reflect.js";
export { proposeAmendments, retro, review } from "./commands/retro.js";
export { amendmentStatus } from "./commands/status.js";
export { InputError, RunError } from "./domain/errors.js";
export type { AmendmentList } from "./commands/amendments.js";
export type { DetectOptions, DetectResult, PublicReflection as Reflection, ReflectionsResult, } from "./commands/detect.js";
export type { OpenAIOptions, Options } from "./commands/options.js";
export type { ReflectOptions } from "./commands/reflect.js";
export type { RetroOptions } from "./commands/retro.js";
export type { StatusResult } from "./commands/status.js";
export type { Amendment, Stats } from "./domain/amendment.js";
export type { Logger } from "./domain/logger.js";
export type { Evidence, Pattern } from "./domain/pattern.js";
export type { Usage } from "./domain/usage.js";
export type { InitResult } from "./render/init.js";
export type { RunResult } from "./render/results.js";
/** The command line. Gives the exit status. */
export declare function runCli(args: readonly string[]): Promise<number>;
/** The Action's one step. */
export declare function runAction(): Promise<void>;
