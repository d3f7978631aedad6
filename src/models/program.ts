import { codeOf, messageOf } from "../domain/errors.js";
import { type Ending, runProgram } from "../files/program.js";
import type { Environment } from "../settings/environment.js";
import { type Failure, timedOut, timerMs, type Tried } from "./failures.js";
import { saysTooLong, windowIn } from "./overflow.js";
import { isSecret, quotable, type Secrets } from "./redaction.js";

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

const TOKEN_NAMES = ["GITHUB_TOKEN", "GH_TOKEN", "GITHUB_ENTERPRISE_TOKEN", "GH_ENTERPRISE_TOKEN"];
/** The Action's inputs, the runner's tokens, and the files by which a step commands the runner. */
const OF_THE_RUNNER = /^(?:INPUT_.*|ACTIONS_.*|GITHUB_(?:ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))$/;
/** An agent whose hook runs us would otherwise start itself again, without end. */
const OUR_COMMAND = "PLAYBOOK_REFINE_MODEL_COMMAND";

export const githubTokens = ({ env, githubToken }: Surroundings): string[] =>
  [githubToken, ...TOKEN_NAMES.map((name) => env[name])].filter(isSecret);

/** Our environment, without what gives power over the repository or the job, under whatever name. */
export function environmentFor(surroundings: Surroundings): Environment {
  const tokens = githubTokens(surroundings);
  const isWithheld = (name: string) => TOKEN_NAMES.includes(name) || OF_THE_RUNNER.test(name) || name === OUR_COMMAND;
  return Object.fromEntries(
    Object.entries(surroundings.env).filter(
      ([name, value]) => !isWithheld(name.toUpperCase()) && !tokens.some((token) => value?.includes(token)),
    ),
  );
}

export type Exit = Extract<Ending, { kind: "exited" }>;

/** Runs the program to its end, whatever its exit status. */
export async function runModel(model: ModelProgram, input: string): Promise<Tried<Exit>> {
  const { argv, env, timeoutSeconds, mostMegabytes, fix } = model;
  const [program, ...args] = argv;
  const limits = { timeoutMs: timerMs(timeoutSeconds), mostBytes: mostMegabytes * 2 ** 20 };
  const ending = await runProgram({ program, args, env, input, ...limits });
  switch (ending.kind) {
    case "exited":
      return { value: ending };
    case "timed-out":
      return { failure: timedOut(timeoutSeconds) };
    case "too-much-output":
      return {
        failure: { kind: "single", reason: `it printed over ${mostMegabytes} MB. Have it print only the answer` },
      };
    case "not-started": {
      const problem =
        codeOf(ending.error) === "ENOENT" ? "was not found" : `did not start (${messageOf(ending.error)})`;
      return { failure: { kind: "lasting", reason: `${quotable(`${program} ${problem}`, [])}. ${fix}` } };
    }
  }
}

/** A program that failed, with the last that it said. */
export function failureOfExit(status: Exit["status"], said: string, fix: string, secrets: Secrets): Failure {
  const lastWords = quotable(said.trim().split("\n").slice(-3).join(" "), secrets);
  const reason = `it ended with ${typeof status === "number" ? `status ${status}` : status}${lastWords && ` (${lastWords})`}`;
  return saysTooLong(lastWords)
    ? { kind: "too-long", reason, contextTokens: windowIn(lastWords) }
    : { kind: "single", reason: `${reason}. ${fix}` };
}
