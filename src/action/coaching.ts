import { BLOCKED, reflectKind } from "../coaching/request.js";
import { reflectOnFeedback } from "../commands/feedback.js";
import { guide } from "../commands/guide.js";
import { reflect } from "../commands/reflect.js";
import { reflectOnTask } from "../commands/task.js";
import { OUTCOMES } from "../domain/reflection.js";
import { feedbackText, taskText } from "../render/coaching.js";
import type { Environment } from "../settings/environment.js";
import { fenced } from "../text/escape.js";
import type { Options } from "../workspace/options.js";
import { booleanInput, choiceInput, input, numberInput } from "./inputs.js";
import type { StepResult } from "./step.js";

const inputs = <K extends string>(env: Environment, ...names: K[]) =>
  Object.fromEntries(names.map((name) => [name, input(env, name)])) as Record<K, string | undefined>;

/** This text is written for prompts, so a summary shows it as it is. */
const shown = (json: unknown, log: string, outputs: StepResult["outputs"] = {}): StepResult => ({
  json,
  log,
  summary: log && fenced(log.slice(0, 200_000), "markdown"),
  outputs,
});

export async function runReflect(env: Environment, options: Options): Promise<StepResult> {
  const request = reflectKind({
    ...inputs(env, "role", "worked", "improve", "lesson", "feedback", "feature", "stage", "db", "task"),
    outcome: choiceInput(env, "outcome", OUTCOMES),
    passed: booleanInput(env, "passed"),
    iteration: numberInput(env, "iteration"),
  });
  if (request.kind === "note") {
    const reflection = await reflect({ ...options, ...request });
    return shown(reflection, `Recorded at ${reflection.file}:${reflection.line}.`);
  }
  if (request.kind === "task") {
    const result = await reflectOnTask({ ...options, ...request });
    return shown(result, taskText(result), { settings: JSON.stringify(result.suggestedSettings) });
  }
  const failOnBlocking =
    input(env, "fail-on-blocking") === undefined ? undefined : booleanInput(env, "fail-on-blocking");
  const result = await reflectOnFeedback({ ...options, ...request, settings: { failOnBlocking } });
  const { guidance, shortGuidance, returnTo = "", escalate, alerts, failed } = result;
  const outputs = { guidance, "short-guidance": shortGuidance, "return-to": returnTo, escalate, alerts: alerts.length };
  return { ...shown(result, feedbackText(result), outputs), failure: failed ? BLOCKED : undefined };
}

export async function runGuide(env: Environment, options: Options): Promise<StepResult> {
  const result = await guide({ ...options, ...inputs(env, "task", "role", "feature", "stage", "validator") });
  return shown(result, result.guidance, { guidance: result.guidance, settings: JSON.stringify(result.settings) });
}
