import type { ChatCompletionCreateParamsNonStreaming } from "openai/resources/chat/completions";
import type { Failure } from "./failures.js";
import { type Prompt } from "./prompt.js";
/** How servers differ in the requests that they take. */
export interface Dialect {
    limit: "max_completion_tokens" | "max_tokens";
    schemas: boolean;
    mostAnswerTokens: number;
    contextTokens?: number;
}
/** Ollama silently ignores the new name of the limit, and OpenAI's newer models refuse the old one. */
export declare function dialectOf(baseUrl: string, contextTokens?: number): Dialect;
/** The dialect that avoids what a server complained of, if there is one. Each step asks for less, so they end. */
export declare function adapted(dialect: Dialect, prompt: Prompt, failure: Failure): Dialect | undefined;
/** Whether the prompt leaves the answer its share of the window. */
export declare const fits: (prompt: Prompt, { contextTokens }: Dialect) => boolean;
export declare function requestFor(prompt: Prompt, model: string, dialect: Dialect): ChatCompletionCreateParamsNonStreaming;
