export {
  approveAmendment,
  listAmendments,
  rejectAmendment,
  rollbackAmendment,
  showAmendment,
} from "./commands/amendments.js";
export { detect, reflections } from "./commands/detect.js";
export { explainLog } from "./commands/explain.js";
export { reflectOnFeedback } from "./commands/feedback.js";
export { guide } from "./commands/guide.js";
export { reflectOnTask } from "./commands/task.js";
export { init } from "./commands/init.js";
export { reflect } from "./commands/reflect.js";
export { proposeAmendments, retro, review } from "./commands/retro.js";
export { replay } from "./commands/replay.js";
export { report } from "./commands/report.js";
export { amendmentStatus } from "./commands/status.js";
export { InputError, RunError } from "./domain/errors.js";

export type { AmendmentList } from "./commands/amendments.js";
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
export type { AgentSetup, InitResult } from "./domain/results.js";
export type { ReplayResult } from "./domain/results.js";

/** The command line. Gives the exit status. */
export async function runCli(args: readonly string[]): Promise<number> {
  return (await import("./cli/main.js")).main(args);
}

/** The Action's one step. */
export async function runAction(): Promise<void> {
  await (await import("./action/main.js")).main();
}
