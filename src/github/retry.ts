import { messageOf } from "../domain/errors.js";
import { headersOf, httpStatusOf, isRateLimited } from "./errors.js";

const RETRIES = 3;
const LONGEST_WAIT_MS = 120_000;

/** Creating an issue or a comment twice makes two. All else that we send can be repeated: a second PR is refused. */
const createsThread = (method: string, url: string) => method === "POST" && /\/(issues|comments)$/.test(url);

interface Sent {
  method: string;
  url: string;
  /** GitHub charges extra points each time that a heavy query runs out of time. */
  isHeavy?: boolean;
}

/** How long to wait before sending a failed request again, or undefined to give up. */
export function retryDelay(
  error: unknown,
  request: Sent,
  attempt: number,
  now: number,
  unitMs = 1000,
): number | undefined {
  const status = httpStatusOf(error);
  if (attempt >= RETRIES || status === undefined) return undefined;
  const headers = headersOf(error);
  const asked = Number(headers["retry-after"]) * 1000;
  const spent = headers["x-ratelimit-remaining"] === "0";
  const backoff = unitMs * 2 ** attempt;

  let delay: number | undefined;
  if (isRateLimited(error)) {
    const reset = Number(headers["x-ratelimit-reset"]) * 1000 - now;
    delay = asked >= 0 ? asked : spent && !Number.isNaN(reset) ? Math.max(0, reset) + unitMs : 60_000;
  } else if (status === 422 && messageOf(error).includes("Could not resolve to a node")) delay = backoff;
  else if (status >= 500 && !request.isHeavy && !createsThread(request.method, request.url))
    delay = asked >= 0 ? asked : backoff;
  return delay !== undefined && delay <= LONGEST_WAIT_MS ? delay : undefined;
}
