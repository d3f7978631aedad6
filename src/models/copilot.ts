import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { inEmptyFolder } from "../files/program.js";
import { given } from "../settings/environment.js";
import { replyIn, tokensIn } from "./copilot-output.js";
import { isClassic, signInFrom } from "./copilot-token.js";
import { environmentFor, githubTokens, runModel, type Surroundings } from "./program.js";
import { asOneText } from "./prompt.js";
import type { Transport } from "./transport.js";

/** GitHub Copilot CLI as the chat model. */
export interface CopilotOptions {
  /** Default: COPILOT_GITHUB_TOKEN, else GH_TOKEN, else GITHUB_TOKEN, else the CLI's own login. */
  token?: string;
  /** Default: Copilot's own choice. */
  model?: string;
}

/** The version that the flags and the output were tested with. */
export const INSTALL_COPILOT = "npm install --global --ignore-scripts @github/copilot@1.0.102";

const FLAGS = [
  "--silent",
  "--output-format=json",
  // A name that matches no tool. An empty list would be ignored, and leave them all on.
  "--available-tools=none",
  "--disable-builtin-mcps",
  "--no-ask-user",
  "--no-custom-instructions",
  "--no-auto-update",
  "--no-remote-export",
];
/** Its output repeats the prompt, and has a line for every few characters of reasoning. */
const MOST_MEGABYTES = 32;
const CLASSIC_TOKEN =
  'Copilot CLI takes no classic token (ghp_). Give COPILOT_GITHUB_TOKEN a fine-grained one with the permission "Copilot Requests", or unset it';

export function copilotTransport(options: CopilotOptions, surroundings: Surroundings): Transport {
  const { env, timeoutSeconds } = surroundings;
  const model = options.model ?? given(env.COPILOT_MODEL);
  const { token, fallback } = signInFrom(options.token, env);
  const secrets = [token, env.COPILOT_PROVIDER_API_KEY, ...githubTokens(surroundings)];

  const programIn = (scratch: string) => ({
    argv: ["copilot", ...FLAGS, `--usage-output-file=${join(scratch, "usage.json")}`] as const,
    env: {
      ...environmentFor(surroundings),
      COPILOT_ALLOW_ALL: undefined,
      COPILOT_MODEL: model,
      GITHUB_TOKEN: fallback,
      // A person's own folder brings their hooks and MCP servers, and keeps the prompt. Only a login needs it.
      ...(token && { COPILOT_GITHUB_TOKEN: token, COPILOT_HOME: join(scratch, "home") }),
    },
    timeoutSeconds,
    mostMegabytes: MOST_MEGABYTES,
    fix: `Install it first, with: ${INSTALL_COPILOT}`,
  });

  return {
    name: model ? `Copilot (${model})` : "Copilot",
    identity: JSON.stringify(["copilot", model, env.COPILOT_PROVIDER_BASE_URL]),
    secrets,
    complete: (prompt) =>
      inEmptyFolder(async (scratch) => {
        if (isClassic(token)) return { failure: { kind: "lasting", reason: CLASSIC_TOKEN } };
        const result = await runModel(programIn(scratch), asOneText(prompt));
        if (result.failure) return result;
        const usage = await readFile(join(scratch, "usage.json"), "utf8").catch(() => "");
        return { ...replyIn(result.value, secrets), tokens: tokensIn(usage) };
      }),
  };
}
