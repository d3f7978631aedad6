import { type SourceKind } from "../domain/pull-request.js";
import type { GitHubOptions } from "../github/client.js";
import { type Environment } from "../settings/environment.js";
import type { Settings } from "../settings/schema.js";
import type { OpenAIOptions } from "./options.js";
export declare function engineFrom(env: Environment): Settings["engine"] | undefined;
/** Reads a list such as "logs, reviews". `where` names the flag or input. */
export declare function sourceKindsFrom(list: string | undefined, where: string): SourceKind[] | undefined;
export declare function openaiFrom(env: Environment, { apiKey, baseUrl, model }: OpenAIOptions): OpenAIOptions;
export declare function githubFrom(env: Environment, repository: string, token: string | undefined): GitHubOptions;
