import { setTimeout as sleep } from "node:timers/promises";
import { isRecord } from "../domain/collections.js";
import { messageOf } from "../domain/errors.js";
import { deadlineFor, quotable, type Server } from "./server.js";

export interface Failure {
  /** `passing` is worth a retry; `lasting` would meet every later call too; `single` is neither. */
  kind: "passing" | "single" | "lasting";
  reason: string;
  status?: number;
  retryAfterMs?: number;
}

export type Tried<T> = { value: T; failure?: undefined } | { failure: Failure };

const MOST_RETRIES = 2;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 20_000;
const BILLING = /insufficient_quota|credit_balance_exhausted|(?:spend|usage)_limit_exceeded/;

function failureOf(error: unknown, server: Server): Failure {
  const { status, type, code, headers } = isRecord(error) ? error : ({} as Record<string, unknown>);
  const said = quotable(messageOf(error), server);
  if (typeof status !== "number") return { kind: "passing", reason: `no usable answer from the server (${said})` };
  if (status === 402 || BILLING.test(`${String(type)} ${String(code)}`))
    return { kind: "lasting", status, reason: `the quota is spent (${said})` };
  // Servers quote part of a wrong key, which no redaction would recognise.
  if (status === 401) return { kind: "lasting", status, reason: "the server wants a valid key (401)" };
  if (status === 403 || status === 404)
    return { kind: "lasting", status, reason: `check the model's name, the base URL and the key's rights (${said})` };
  const passing = status >= 500 || [408, 409, 429].includes(status);
  const seconds = headers instanceof Headers ? Number.parseFloat(headers.get("retry-after") ?? "") : NaN;
  const retryAfterMs = seconds >= 0 ? seconds * 1000 : undefined;
  return { kind: passing ? "passing" : "single", status, reason: `the server answered ${said}`, retryAfterMs };
}

/** Sends a request, and again after a passing failure while `mayRetry` allows. A time-out is not retried. */
export async function attempt<T>(
  server: Server,
  send: (signal: AbortSignal) => Promise<T>,
  mayRetry: () => boolean = () => true,
): Promise<Tried<T>> {
  for (let retries = 0; ; retries++) {
    const signal = deadlineFor(server);
    try {
      return { value: await send(signal) };
    } catch (error) {
      if (signal.aborted)
        return { failure: { kind: "single", reason: `no answer in ${server.timeoutSeconds} s (modelTimeoutSeconds)` } };
      const failure = failureOf(error, server);
      const wait = failure.retryAfterMs ?? FIRST_WAIT_MS * 2 ** retries;
      if (failure.kind !== "passing" || retries >= MOST_RETRIES || wait > LONGEST_WAIT_MS || !mayRetry())
        return { failure };
      await sleep(wait);
      // Another question may have used the last call meanwhile.
      if (!mayRetry()) return { failure };
    }
  }
}
