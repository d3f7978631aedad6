import { resolve } from "node:path";
import { InputError } from "../domain/errors.js";
import { cacheFolder } from "../files/cache.js";
import type { GitHubOptions } from "../github/client.js";
import { type Environment, given } from "../settings/environment.js";
import type { Settings } from "../settings/schema.js";
import { SOURCE_NAMES } from "../sources/lookup.js";
import type { OpenAIOptions, Options } from "./options.js";

export const cacheOf = ({ cwd = ".", env = {} }: Options): string => resolve(cwd, cacheFolder(env));

function milliseconds(env: Environment, name: string): number | undefined {
  const value = given(env[name]);
  if (value !== undefined && !/^\d+$/.test(value))
    throw new InputError(`${name} is "${value}". Make it a number of milliseconds.`);
  return value === undefined ? undefined : Number(value);
}

export function engineFrom(env: Environment): Settings["engine"] | undefined {
  const value = given(env.PLAYBOOK_REFINE_ENGINE);
  if (value === undefined || value === "auto" || value === "lexical") return value;
  throw new InputError(`PLAYBOOK_REFINE_ENGINE is "${value}". Make it auto or lexical.`);
}

/** Reads a list such as "logs, reviews". `where` names the flag or input. */
export function sourceKindsFrom(list: string | undefined, where: string): string[] | undefined {
  if (list === undefined) return undefined;
  const names: string[] = list.toLowerCase().match(/[^\s,[\]"']+/g) ?? [];
  const kinds = SOURCE_NAMES.filter((kind) => names.includes(kind));
  if (kinds.length && kinds.length === new Set(names).size) return kinds;
  throw new InputError(`${where} is "${list}". Give any of ${SOURCE_NAMES.join(", ")}, with commas between.`);
}

export function openaiFrom(env: Environment, { apiKey, baseUrl, model }: OpenAIOptions): OpenAIOptions {
  return {
    apiKey: given(apiKey),
    baseUrl: given(baseUrl),
    model: given(model),
    embeddingsApiKey: given(env.OPENAI_EMBEDDINGS_API_KEY),
  };
}

export function githubFrom(env: Environment, repository: string, token: string | undefined): GitHubOptions {
  return {
    repository,
    token: token ?? "",
    apiUrl: given(env.GITHUB_API_URL),
    writeGapMs: milliseconds(env, "PLAYBOOK_REFINE_WRITE_GAP_MS"),
    timeoutMs: milliseconds(env, "PLAYBOOK_REFINE_TIMEOUT_MS"),
  };
}
