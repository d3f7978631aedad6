import * as amendments from "./commands/amendments.js";
import * as auditing from "./commands/audit.js";
import * as checking from "./commands/check.js";
import * as detecting from "./commands/detect.js";
import * as explaining from "./commands/explain.js";
import * as feedback from "./commands/feedback.js";
import * as guiding from "./commands/guide.js";
import * as setup from "./commands/init.js";
import * as notes from "./commands/reflect.js";
import * as past from "./commands/replay.js";
import * as reports from "./commands/report.js";
import * as loop from "./commands/retro.js";
import * as status from "./commands/status.js";
import * as tasks from "./commands/task.js";
import type { Options } from "./workspace/options.js";

/** Gives a command the process's variables, as they are when it is called. */
function withEnv<O extends Options | undefined, R>(command: (options: O) => R): (options: O) => R {
  return (options) => command({ ...options, env: process.env });
}

export const approveAmendment: typeof amendments.approveAmendment = withEnv(amendments.approveAmendment);
export const listAmendments: typeof amendments.listAmendments = withEnv(amendments.listAmendments);
export const rejectAmendment: typeof amendments.rejectAmendment = withEnv(amendments.rejectAmendment);
export const rollbackAmendment: typeof amendments.rollbackAmendment = withEnv(amendments.rollbackAmendment);
export const showAmendment: typeof amendments.showAmendment = withEnv(amendments.showAmendment);
export const audit: typeof auditing.audit = withEnv(auditing.audit);
export const check: typeof checking.check = withEnv(checking.check);
export const detect: typeof detecting.detect = withEnv(detecting.detect);
export const reflections: typeof detecting.reflections = withEnv(detecting.reflections);
export const explainLog: typeof explaining.explainLog = withEnv(explaining.explainLog);
export const reflectOnFeedback: typeof feedback.reflectOnFeedback = withEnv(feedback.reflectOnFeedback);
export const guide: typeof guiding.guide = withEnv(guiding.guide);
export const init: typeof setup.init = withEnv(setup.init);
export const reflect: typeof notes.reflect = withEnv(notes.reflect);
export const replay: typeof past.replay = withEnv(past.replay);
export const report: typeof reports.report = withEnv(reports.report);
export const proposeAmendments: typeof loop.proposeAmendments = withEnv(loop.proposeAmendments);
export const retro: typeof loop.retro = withEnv(loop.retro);
export const review: typeof loop.review = withEnv(loop.review);
export const amendmentStatus: typeof status.amendmentStatus = withEnv(status.amendmentStatus);
export const reflectOnTask: typeof tasks.reflectOnTask = withEnv(tasks.reflectOnTask);
export { InputError, RunError } from "./domain/errors.js";

export type { AmendmentList } from "./commands/amendments.js";
export type { AuditResult } from "./commands/audit.js";
export type { CheckOptions, CheckResult } from "./commands/check.js";
export type { Check, Violation } from "./domain/check.js";
export type { Finding } from "./domain/finding.js";
export type { DetectOptions, DetectResult, ReflectionsResult } from "./commands/detect.js";
export type { ExplainOptions } from "./commands/explain.js";
export type { Explanation } from "./sources/logs/explain/explanation.js";
export type { OpenAIOptions, Options } from "./workspace/options.js";
export type { CopilotOptions } from "./models/copilot.js";
export type { FeedbackInput } from "./coaching/feedback/input.js";
export type { TaskInput } from "./coaching/task/input.js";
export type { SuggestedSetting } from "./coaching/task/result.js";
export type { FeedbackOptions, FeedbackResult } from "./commands/feedback.js";
export type { GuideOptions, GuideResult } from "./commands/guide.js";
export type { TaskOptions, TaskResult } from "./commands/task.js";
export type { ReflectOptions } from "./commands/reflect.js";
export type { ProposeOptions, RetroOptions } from "./commands/retro.js";
export type { ReportResult } from "./commands/report.js";
export type { Amendment, Stats } from "./domain/amendment.js";
export type { Logger } from "./domain/logger.js";
export type { Evidence, Pattern } from "./domain/pattern.js";
export type { Usage } from "./domain/usage.js";
export type { RunResult } from "./amendments/run-result.js";
export type { Status } from "./effects/status.js";
export type { PublicReflection as Reflection } from "./domain/reflection.js";
export type { AgentName } from "./domain/agents.js";
export type { AgentSetup, InitResult, ReplayResult } from "./domain/results.js";

/** The command line. Gives the exit status. */
export async function runCli(args: readonly string[]): Promise<number> {
  return (await import("./cli/main.js")).main(args);
}

/** The Action's one step. */
export async function runAction(): Promise<void> {
  await (await import("./action/main.js")).main();
}
