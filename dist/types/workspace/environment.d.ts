import type { GitHubOptions } from "../github/client.js";
import { type Environment } from "../settings/environment.js";
import type { Settings } from "../settings/schema.js";
import type { OpenAIOptions } from "./options.js";
export declare function engineFrom(env: Environment): Settings["engine"] | undefined;
export declare function openaiFrom(env: Environment, { apiKey, baseUrl, model }: OpenAIOptions): OpenAIOptions;
export declare function githubFrom(env: Environment, repository: string, token: string | undefined): GitHubOptions;
