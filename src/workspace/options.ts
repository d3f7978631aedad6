import type { Logger } from "../domain/logger.js";
import type { GitHubOptions } from "../github/client.js";
import type { Trigger } from "../hosts/github/remote.js";
import type { Chat } from "../models/chat.js";
import type { CopilotOptions } from "../models/copilot.js";
import type { Environment } from "../settings/environment.js";
import type { SettingsInput } from "../settings/schema.js";

/** An OpenAI-compatible server. A key or a base URL turns the chat model on. */
export interface OpenAIOptions {
  apiKey?: string;
  /** Default: OpenAI's. */
  baseUrl?: string;
  /** Goes over the setting `model`. */
  model?: string;
  /** For `embeddings.remoteBaseUrl`, which gets `apiKey` only if it is the chat model's server. */
  embeddingsApiKey?: string;
}

/** What every command takes. */
export interface Options {
  /** A folder of the repository. One with logs, settings or state of its own stands alone. Default: the current folder. */
  dir?: string;
  /** A settings file to use instead of `.github/playbook-refine.yml`. */
  config?: string;
  /** Settings that go over those in files. */
  settings?: SettingsInput;
  /** Work on this repository through GitHub's API. Logs are still read from `dir`. */
  github?: GitHubOptions & { trigger?: Trigger };
  openai?: OpenAIOptions;
  /** A program as the chat model, instead of `openai`: a command line, which no shell sees, or its arguments. */
  modelCommand?: string | readonly string[];
  /** GitHub Copilot CLI as the chat model, instead of `openai`. For `init`: write a workflow that uses it. */
  copilot?: boolean | CopilotOptions;
  /** A chat model of the caller's own making, instead of any of those. */
  chat?: Chat;
  /** The result goes to an agent: read no source that anyone can write to, and show a model no unapproved rule from one. */
  withoutOutsiders?: boolean;
  /** Decide, but write nothing. */
  dryRun?: boolean;
  logger?: Logger;
  now?: Date;
  /** @internal The process's variables, which every front hands down. */
  env?: Environment;
  /** @internal Stands for the current folder, where an agent says that it works in another. */
  cwd?: string;
}

/** For a command that calls no model, whichever way one was given. */
export const withoutModel = (options: Options): Options => ({
  ...options,
  openai: undefined,
  modelCommand: undefined,
  copilot: undefined,
  chat: undefined,
});
