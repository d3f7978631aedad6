import { setTimeout as sleep } from "node:timers/promises";

export interface Failure {
  /**
   * `passing` is worth a retry. `adapted` is too, at once, since the transport will ask in another way. `too-long`
   * calls for a shorter prompt. `lasting` would meet every later call. `single` is any other.
   */
  kind: "passing" | "adapted" | "too-long" | "lasting" | "timed-out" | "single";
  reason: string;
  status?: number;
  retryAfterMs?: number;
  /** With `too-long`: the model's context window, if the failure shows it. */
  contextTokens?: number;
}

export type Tried<T> = { value: T; failure?: undefined } | { failure: Failure };

const MOST_RETRIES = 2;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 20_000;

export const timedOut = (seconds: number): Failure => ({
  kind: "timed-out",
  reason: `no answer in ${seconds} s (raise modelTimeoutSeconds)`,
});

/** Timers overflow beyond 31 bits, and then fire at once. */
export const timerMs = (seconds: number): number => Math.min(Math.ceil(seconds * 1000), 2 ** 31 - 1);

/** Tries, and again after a failure that is worth it, while `mayRetry` allows. */
export async function withRetries<R extends { failure?: Failure }>(
  tryOnce: () => Promise<R>,
  mayRetry: () => boolean = () => true,
): Promise<R> {
  let retries = 0;
  for (;;) {
    const result = await tryOnce();
    const { failure } = result;
    if (!failure || !mayRetry()) return result;
    if (failure.kind === "adapted") continue;
    const wait = failure.retryAfterMs ?? FIRST_WAIT_MS * 2 ** retries;
    if (failure.kind !== "passing" || ++retries > MOST_RETRIES || wait > LONGEST_WAIT_MS) return result;
    await sleep(wait);
    // Another question may have used the last call meanwhile.
    if (!mayRetry()) return result;
  }
}
