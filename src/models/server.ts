import type { ClientOptions, OpenAI } from "openai";
import { z } from "zod";
import { isRecord } from "../domain/collections.js";
import type { Environment } from "../settings/environment.js";
import { type Failure, timedOut, timerMs, type Tried } from "./failures.js";
import { rootCauseOf, withFetch } from "./network.js";
import { saysTooLong, windowIn } from "./overflow.js";
import { quotable } from "./redaction.js";

export const OPENAI_URL = "https://api.openai.com/v1";

/** An OpenAI-compatible server. */
export interface Server {
  baseUrl: string;
  apiKey?: string;
  timeoutSeconds: number;
  /** Names the proxy, if there is one. */
  env: Environment;
}

const BILLING = /insufficient_quota|credit_balance_exhausted|(?:spend|usage)_limit_exceeded/;

/** Sends one request. */
export async function request<T>(
  server: Server,
  send: (client: OpenAI, signal: AbortSignal) => Promise<T>,
): Promise<Tried<T>> {
  const { OpenAI } = await import("openai");
  // The SDK's own time-out ends with the headers, so it would wait forever for a stalled body.
  const signal = AbortSignal.timeout(timerMs(server.timeoutSeconds));
  try {
    const value = await withFetch(server.env, (fetch) => send(new OpenAI({ ...optionsFor(server), fetch }), signal));
    const error = errorIn(value);
    return error ? { failure: failureOf(error, server) } : { value };
  } catch (error) {
    return { failure: signal.aborted ? timedOut(server.timeoutSeconds) : failureOf(error, server) };
  }
}

const reported = z.union([
  z
    .string()
    .min(1)
    .transform((message) => ({ message, code: undefined })),
  z.object({ message: z.string().min(1), code: z.unknown().optional(), type: z.unknown().optional() }),
]);
const withError = z.union([
  z.object({ error: reported }).transform(({ error }) => error),
  z
    .object({ choices: z.tuple([z.object({ error: reported })], z.unknown()) })
    .transform(({ choices }) => choices[0].error),
]);
const errorStatus = z.coerce.number().int().min(400).max(599).catch(200);

/** A gateway sends its 200 before the model has answered. An error then stands in the body, with its status as the code. */
function errorIn(body: unknown): Error | undefined {
  const error = withError.safeParse(body).data;
  if (!error) return undefined;
  const status = errorStatus.parse(error.code);
  return Object.assign(new Error(), error, { status, message: `${status} ${error.message}` });
}

function optionsFor({ baseUrl, apiKey, timeoutSeconds }: Server): ClientOptions {
  return {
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
    // Its default of ten minutes would end a longer wait. Ours fires first, and so names the setting.
    timeout: timerMs(2 * timeoutSeconds),
  };
}

function failureOf(error: unknown, { apiKey }: Server): Failure {
  const { status, type, code, headers } = isRecord(error) ? error : ({} as Record<string, unknown>);
  const said = quotable(rootCauseOf(error), [apiKey]);
  if (typeof status !== "number")
    return {
      kind: "passing",
      reason: `no usable answer from the server (${said}); check that it runs at the base URL`,
    };
  if (status === 402 || BILLING.test(`${String(type)} ${String(code)}`))
    return { kind: "lasting", status, reason: `the quota is spent (${said})` };
  // Servers quote part of a wrong key, which no redaction would recognise.
  if (status === 401) return { kind: "lasting", status, reason: "the server wants a valid key (401)" };
  if (status === 403 || status === 404)
    return { kind: "lasting", status, reason: `check the model's name, the base URL and the key's rights (${said})` };
  const reason = `the server answered ${said}`;
  if (status === 413 || saysTooLong(`${String(code)} ${said}`))
    return { kind: "too-long", status, reason, contextTokens: windowIn(said) };
  const passing = status >= 500 || [408, 409, 429].includes(status);
  const seconds = Number.parseFloat((headers as Headers | undefined)?.get("retry-after") ?? "");
  return {
    kind: passing ? "passing" : "single",
    status,
    reason,
    retryAfterMs: seconds >= 0 ? seconds * 1000 : undefined,
  };
}
