import { basename } from "node:path";
import { commandLine } from "./command-line.js";
import { environmentFor, failureOfExit, githubTokens, runModel, type Surroundings } from "./program.js";
import { asOneText } from "./prompt.js";
import type { Transport } from "./transport.js";

const FIX_FOR_START = "Install it, or correct the model command (--model-command, model-command)";
const FIX_FOR_EXIT =
  "Check that the model command works by itself, in an empty folder, with a prompt on standard input";

/** Any program as the model: the prompt on standard input, the answer on standard output. */
export function commandTransport(command: string | readonly string[], surroundings: Surroundings): Transport {
  const argv = commandLine(command, surroundings.cwd);
  const secrets = githubTokens(surroundings);
  const { timeoutSeconds } = surroundings;
  const program = { argv, env: environmentFor(surroundings), timeoutSeconds, mostMegabytes: 1, fix: FIX_FOR_START };
  return {
    // Not the arguments: the name is published, and they may hold a key.
    name: basename(argv[0]),
    identity: JSON.stringify(["command", ...argv]),
    secrets,
    async complete(prompt) {
      const result = await runModel(program, asOneText(prompt));
      if (result.failure) return result;
      const { status, stdout, stderr } = result.value;
      if (status === 0) return { answer: stdout };
      return { failure: failureOfExit(status, stderr.trim() || stdout, FIX_FOR_EXIT, secrets) };
    },
  };
}
