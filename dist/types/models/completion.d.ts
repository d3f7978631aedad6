import type { ChatCompletionCreateParamsNonStreaming } from "openai/resources/chat/completions";
import type { Failure } from "./failures.js";
export interface Prompt {
    /** Ours alone. Nothing from a log or a playbook goes here. */
    instructions: string;
    /** Any JSON value. It is redacted and fenced in. */
    data: unknown;
    /** A JSON Schema for the answer. Servers may ignore it. */
    schema?: Record<string, unknown>;
}
/** How servers differ in the requests that they take. */
export interface Dialect {
    limit: "max_completion_tokens" | "max_tokens";
    schemas: boolean;
}
/** Ollama silently ignores the new name of the limit, and OpenAI's newer models refuse the old one. */
export declare function dialectOf(baseUrl: string): Dialect;
/** The dialect that avoids what a server complained of, if there is one. */
export declare function adapted(dialect: Dialect, { status, reason }: Failure): Dialect | undefined;
export declare function requestFor({ instructions, data, schema }: Prompt, model: string, { limit, schemas }: Dialect): ChatCompletionCreateParamsNonStreaming;
export declare function tokensIn(response: unknown): {
    input: number;
    output: number;
};
/** The answer in a response. Throws if there is no whole one. */
export declare function answerIn(response: unknown): string;
