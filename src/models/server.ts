import type { OpenAI } from "openai";
import { cleanText } from "../text/clean.js";
import { truncate } from "../text/format.js";
import { REDACTED } from "../text/secrets.js";

export const OPENAI_URL = "https://api.openai.com/v1";

/** An OpenAI-compatible server. */
export interface Server {
  baseUrl: string;
  apiKey?: string;
  timeoutSeconds: number;
}

export async function clientFor({ baseUrl, apiKey }: Server): Promise<OpenAI> {
  const { OpenAI } = await import("openai");
  return new OpenAI({
    baseURL: baseUrl,
    // The SDK insists on a key, and fills whatever is left out from the environment.
    apiKey: apiKey ?? "none",
    defaultHeaders: apiKey ? undefined : { Authorization: null },
    adminAPIKey: null,
    organization: null,
    project: null,
    // It would retry a spent quota, and hide its retries from our cap.
    maxRetries: 0,
    logLevel: "off",
  });
}

/** The SDK's own time-out ends with the headers, so it would wait forever for a stalled body. */
export const deadlineFor = ({ timeoutSeconds }: Server): AbortSignal =>
  AbortSignal.timeout(Math.min(Math.ceil(timeoutSeconds * 1000), 2 ** 31 - 1));

/** A key may have any shape, so `redact` need not know it. Short ones are placeholders, such as "ollama". */
export const withoutKey = (text: string, { apiKey }: Server): string =>
  apiKey && apiKey.length >= 8 ? text.replaceAll(apiKey, REDACTED) : text;

/** What a server said, fit for a warning. */
export const quotable = (text: string, server: Server): string =>
  truncate(cleanText(withoutKey(text, server)), 200).replace(/\.$/, "");
