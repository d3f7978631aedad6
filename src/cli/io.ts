import { type Command, InvalidArgumentError } from "commander";
import { given } from "../settings/environment.js";
import { redactOutput } from "../text/clean.js";
import { defuseCommands, inertJson } from "../text/escape.js";
import { truncate } from "../text/format.js";
import { githubFrom, openaiFrom, sourceKindsFrom } from "../workspace/environment.js";
import type { Options } from "../workspace/options.js";

/** The CLI may run in a workflow too, where a runner scans both streams for commands. */
export function writeLine(stream: NodeJS.WriteStream, text: string): void {
  clearProgress();
  stream.write(`${defuseCommands(redactOutput(text))}\n`);
}

function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.clearLine(1);
}

/** On a terminal it takes one line, which whatever is written next replaces. */
function writeProgress(message: string): void {
  const { stderr } = process;
  clearProgress();
  if (stderr.isTTY) stderr.write(`${truncate(defuseCommands(redactOutput(message)), (stderr.columns || 80) - 1)}\r`);
  else writeLine(stderr, message);
}

interface GlobalFlags {
  C?: string;
  json?: boolean;
  config?: string;
  repo?: string;
  learnFrom?: string;
  model?: string;
  modelCommand?: string;
  copilot?: boolean;
  dryRun?: boolean;
  delivery?: "pr" | "issue";
}

/** The global flags and the environment, as the library takes them. */
export function optionsOf(command: Command): Options {
  const flags = command.optsWithGlobals<GlobalFlags>();
  const { C: dir, config, repo, learnFrom, model, modelCommand, copilot, dryRun, delivery } = flags;
  const { env, stderr } = process;
  return {
    env,
    dir,
    config,
    dryRun,
    settings: { delivery, learnFrom: sourceKindsFrom(learnFrom, "--learn-from") },
    openai: openaiFrom(env, { apiKey: env.OPENAI_API_KEY, baseUrl: env.OPENAI_BASE_URL, model }),
    modelCommand: modelCommand ?? (copilot ? undefined : given(env.PLAYBOOK_REFINE_MODEL_COMMAND)),
    copilot: copilot && { model: given(model) },
    github: repo === undefined ? undefined : githubFrom(env, repo, given(env.GITHUB_TOKEN) ?? given(env.GH_TOKEN)),
    logger: {
      warn: (message) => writeLine(stderr, `warning: ${message}`),
      progress: writeProgress,
    },
  };
}

/** Runs a library function with the global flags, and prints its result as JSON or as `text` gives it. */
export async function respond<T>(
  command: Command,
  run: (options: Options) => Promise<T>,
  text: (result: T) => string,
): Promise<T> {
  const result = await run(optionsOf(command));
  clearProgress();
  const shown = command.optsWithGlobals<GlobalFlags>().json ? undefined : text(result);
  if (shown === undefined) process.stdout.write(`${inertJson(result)}\n`);
  else if (shown) writeLine(process.stdout, shown);
  return result;
}

/** The action of a command whose flags, and whose `argument` if it has one, are named as `run` names its options. */
export function responding<O extends Options | undefined, T>(
  run: (options: O) => Promise<T>,
  text: (result: T) => string,
  argument?: keyof NonNullable<O> & string,
) {
  return async function (this: Command): Promise<void> {
    const own = { ...this.opts<NonNullable<O>>(), ...(argument && { [argument]: this.args[0] }) };
    await respond(this, (options) => run({ ...options, ...own }), text);
  };
}

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  playbook-refine ${line}`).join("\n")}`;

export function positiveInteger(value: string): number {
  if (!/^[1-9]\d{0,14}$/.test(value)) throw new InvalidArgumentError("Give a whole number from 1 up.");
  return Number(value);
}

export function fraction(value: string): number {
  if (!value.trim() || !(Number(value) >= 0 && Number(value) <= 1))
    throw new InvalidArgumentError("Give a number from 0 to 1, such as 0.7.");
  return Number(value);
}

export function someText(value: string): string {
  if (!value.trim()) throw new InvalidArgumentError("It is empty. Give it some text.");
  return value;
}
