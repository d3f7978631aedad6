import type { ChatCompletionCreateParamsNonStreaming } from "openai/resources/chat/completions";
import type { Failure } from "./failures.js";
import { asOneText, instructionsWithSchema, type Prompt } from "./prompt.js";
import { answerShare, MOST_ANSWER_TOKENS, tokensFor } from "./room.js";

/** How servers differ in the requests that they take. */
export interface Dialect {
  limit: "max_completion_tokens" | "max_tokens";
  schemas: boolean;
  mostAnswerTokens: number;
  contextTokens?: number;
}

const LEAST_ANSWER_TOKENS = 1000;
/** What nearly every server allows. */
const MODEST_ANSWER_TOKENS = 4096;
const ABOUT_THE_LIMIT = /max_?(?:completion_|new_|output_?)?tokens|(?:completion|output) tokens/i;

/** Ollama silently ignores the new name of the limit, and OpenAI's newer models refuse the old one. */
export function dialectOf(baseUrl: string, contextTokens?: number): Dialect {
  const official = /(?:^|\.)(?:openai\.com|azure\.com|azure\.us)$/.test(new URL(baseUrl).hostname);
  const limit = official ? "max_completion_tokens" : "max_tokens";
  return { limit, schemas: true, mostAnswerTokens: MOST_ANSWER_TOKENS, contextTokens };
}

const tokensLeft = (prompt: Prompt, contextTokens: number) => contextTokens - tokensFor(asOneText(prompt).length);

/** vLLM refuses a request whose prompt and limit together exceed the window. */
function answerLimit(prompt: Prompt, { mostAnswerTokens, contextTokens }: Dialect): number {
  if (contextTokens === undefined) return mostAnswerTokens;
  return Math.min(mostAnswerTokens, Math.max(answerShare(contextTokens), tokensLeft(prompt, contextTokens)));
}

/** The dialect that avoids what a server complained of, if there is one. Each step asks for less, so they end. */
export function adapted(dialect: Dialect, prompt: Prompt, failure: Failure): Dialect | undefined {
  const { kind, status, reason, contextTokens } = failure;
  if (kind === "too-long") {
    const isNews = contextTokens !== undefined && contextTokens < (dialect.contextTokens ?? Infinity);
    return isNews ? { ...dialect, contextTokens } : undefined;
  }
  if (status !== 400 && status !== 422) return undefined;
  const lower = ABOUT_THE_LIMIT.test(reason) ? lowerLimits(reason, answerLimit(prompt, dialect)) : {};
  if (lower.named) return { ...dialect, mostAnswerTokens: lower.named };
  if (dialect.limit === "max_tokens" && reason.includes("max_completion_tokens"))
    return { ...dialect, limit: "max_completion_tokens" };
  if (lower.modest) return { ...dialect, mostAnswerTokens: lower.modest };
  return dialect.schemas && /response_format|schema/i.test(reason) ? { ...dialect, schemas: false } : undefined;
}

function lowerLimits(complaint: string, refused: number): { named?: number; modest?: number } {
  const numbers = (complaint.match(/(?<![\w-])\d+(?![\w-])/g) ?? []).map(Number);
  return {
    named: numbers.find((tokens) => tokens >= LEAST_ANSWER_TOKENS && tokens < refused),
    modest: refused > MODEST_ANSWER_TOKENS ? MODEST_ANSWER_TOKENS : undefined,
  };
}

/** Whether the prompt leaves the answer its share of the window. */
export const fits = (prompt: Prompt, { contextTokens }: Dialect): boolean =>
  contextTokens === undefined || tokensLeft(prompt, contextTokens) >= answerShare(contextTokens);

export function requestFor(prompt: Prompt, model: string, dialect: Dialect): ChatCompletionCreateParamsNonStreaming {
  const schema = dialect.schemas ? prompt.schema : undefined;
  return {
    model,
    messages: [
      { role: "system", content: schema ? prompt.instructions : instructionsWithSchema(prompt) },
      { role: "user", content: prompt.data },
    ],
    [dialect.limit]: answerLimit(prompt, dialect),
    ...(schema && { response_format: { type: "json_schema", json_schema: { name: "answer", strict: true, schema } } }),
  };
}
