import { vi } from "vitest";
import { type GitHub, refusal } from "../support/github/index.js";
import type { Interceptor } from "../support/github/proxy.js";

export const FAULTS = ["500", "time-out", "rate limit", "lost reply", "refused for good"] as const;
export type Fault = (typeof FAULTS)[number];

/** Words that GitHub has never used. */
export const REFUSAL = "Declined under section 12";

const refusalOf = (route: string) =>
  refusal(route.endsWith("/merge") ? 405 : /^P.*\/git\//.test(route) ? 422 : 403, REFUSAL);

/** These strike once, before and after GitHub acts. */
export const PASSING: readonly Fault[] = ["time-out", "lost reply"];

/** Hands every request to `interceptor`, with a way to time it out, until the returned function is called. */
function disturb(github: GitHub, interceptor: (timeOut: () => void) => Interceptor): () => void {
  // The product's timer is fired by hand, so that no healthy request races a short one.
  let timer: AbortController;
  const timers = vi.spyOn(AbortSignal, "timeout").mockImplementation(() => (timer = new AbortController()).signal);
  const timeOut = () => timer.abort(new DOMException("The operation was aborted due to timeout", "TimeoutError"));
  const stop = github.intercept(/./, interceptor(timeOut), { times: Infinity });
  return () => {
    stop();
    timers.mockRestore();
  };
}

async function strikeOnce(fault: Fault, proceed: () => Promise<unknown>, timeOut: () => void): Promise<"drop"> {
  if (fault === "lost reply") await proceed();
  else timeOut();
  return "drop";
}

/**
 * Fails the request with this index, counted from now. Returns a function that ends the fault, and tells whether it
 * struck.
 *
 * A 500 is an outage from that request on, so that it outlasts the retries. The rate limit resets in an hour, which no
 * run waits for. What is refused for good is refused each time that it is asked for again, and all else works.
 */
export function inject(github: GitHub, fault: Fault, index: number): () => boolean {
  let seen = 0;
  let refused: string | undefined;
  const end = disturb(github, (timeOut) => async ({ route, body }, proceed) => {
    const at = seen++;
    if (at < index) return proceed();
    if (fault === "refused for good") {
      const asked = `${route} ${body?.ref}`;
      return asked === (refused ??= asked) ? refusalOf(route) : proceed();
    }
    if (fault === "500") return refusal(500, "Internal Server Error");
    if (fault === "rate limit") {
      const reset = `${Math.ceil(Date.now() / 1000) + 3600}`;
      const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset };
      return { ...refusal(403, "API rate limit exceeded for installation."), headers };
    }
    return at > index ? proceed() : strikeOnce(fault, proceed, timeOut);
  });
  return () => {
    end();
    return seen > index;
  };
}

/** Strikes the first try of every read with a passing fault. Returns a function that ends it, and gives their routes. */
export function injectIntoReads(github: GitHub, fault: Fault): () => string[] {
  const struck: string[] = [];
  let isRetry = false;
  const end = disturb(github, (timeOut) => ({ method, route }, proceed) => {
    const strikes = method === "GET" && !isRetry;
    isRetry = strikes;
    if (!strikes) return proceed();
    struck.push(route);
    return strikeOnce(fault, proceed, timeOut);
  });
  return () => {
    end();
    return struck;
  };
}
