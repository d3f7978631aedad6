import { InputError } from "../domain/errors.js";
import { type Environment, given } from "../settings/environment.js";
import { githubFrom, openaiFrom, sourceKindsFrom } from "../workspace/environment.js";
import type { Options } from "../workspace/options.js";
import { type Payload, triggerOf } from "./event.js";

/** A composite action gets no inputs by itself; `action.yml` passes each as `INPUT_NAME`, with underscores. */
export const input = (env: Environment, name: string): string | undefined =>
  given(env[`INPUT_${name.toUpperCase().replaceAll("-", "_")}`]);

export function choiceInput<T extends string>(env: Environment, name: string, choices: readonly T[]): T | undefined {
  const value = input(env, name);
  const choice = choices.find((each) => each === value?.toLowerCase());
  if (value === undefined || choice !== undefined) return choice;
  throw new InputError(`The input "${name}" is "${value}". Use one of: ${choices.join(", ")}.`);
}

export const booleanInput = (env: Environment, name: string): boolean =>
  choiceInput(env, name, ["true", "false"]) === "true";

export function optionsFrom(env: Environment, payload: Payload): Options {
  return {
    env,
    dir: given(env.GITHUB_WORKSPACE),
    config: input(env, "config"),
    dryRun: booleanInput(env, "dry-run"),
    settings: {
      delivery: choiceInput(env, "delivery", ["pr", "issue"]),
      learnFrom: sourceKindsFrom(input(env, "learn-from"), 'The input "learn-from"'),
    },
    ...modelFrom(env),
    github: { ...githubFrom(env, env.GITHUB_REPOSITORY ?? "", input(env, "token")), trigger: triggerOf(payload) },
  };
}

function modelFrom(env: Environment): Pick<Options, "openai" | "modelCommand" | "copilot"> {
  const model = input(env, "model");
  // Only inputs name a server: a job's OPENAI_API_KEY may be meant for another step.
  const openai = openaiFrom(env, {
    apiKey: input(env, "openai-api-key"),
    baseUrl: input(env, "openai-base-url"),
    model,
  });
  // The input `token` may be an app's, while the permission for Copilot is given to the workflow's own.
  const token = given(env.COPILOT_GITHUB_TOKEN) ?? input(env, "workflow-token") ?? input(env, "token");
  const copilot = booleanInput(env, "copilot") && { token, model };
  const isChosen = [copilot, openai.apiKey, openai.baseUrl].some(Boolean);
  const modelCommand = input(env, "model-command") ?? (isChosen ? undefined : given(env.PLAYBOOK_REFINE_MODEL_COMMAND));
  return { openai, modelCommand, copilot };
}

export function numberInput(env: Environment, name: string): number | undefined {
  const value = input(env, name);
  if (value !== undefined && !/^\d{1,9}$/.test(value))
    throw new InputError(`The input "${name}" is "${value}". Give a whole number.`);
  return value === undefined ? undefined : Number(value);
}
