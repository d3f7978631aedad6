import type { GitHubOptions } from "../github/client.js";
import type { Settings } from "../settings/schema.js";
import type { OpenAIOptions } from "./options.js";
export type Environment = Readonly<Record<string, string | undefined>>;
/** An empty variable is an unset one: that is how a workflow passes an input or a secret that was not given. */
export declare const given: (value: string | undefined) => string | undefined;
export declare function engineFrom(env: Environment): Settings["engine"] | undefined;
export declare function openaiFrom(env: Environment, { apiKey, baseUrl, model }: OpenAIOptions): OpenAIOptions;
export declare function githubFrom(env: Environment, repository: string, token: string | undefined): GitHubOptions;
