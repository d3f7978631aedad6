import { vi } from "vitest";
import { type GitHub, refusal } from "../support/github/index.js";

export const FAULTS = ["500", "time-out", "rate limit", "lost reply", "refused for good"] as const;
export type Fault = (typeof FAULTS)[number];

/** Words that GitHub has never used. */
export const REFUSAL = "Declined under section 12";

const refusalOf = (route: string) =>
  refusal(route.endsWith("/merge") ? 405 : /^P.*\/git\//.test(route) ? 422 : 403, REFUSAL);

/**
 * Fails the request with this index, counted from now. Returns a function that ends the fault, and tells whether it
 * struck.
 *
 * A 500 is an outage from that request on, so that it outlasts the retries. The rate limit resets in an hour, which no
 * run waits for. A time-out and a lost reply strike once, before and after GitHub acts. What is refused for good is
 * refused each time that it is asked for from then on, and all else works.
 */
export function inject(github: GitHub, fault: Fault, index: number): () => boolean {
  // The product's timer is fired by hand, so that no healthy request races a short one.
  let timer: AbortController;
  const timers = vi.spyOn(AbortSignal, "timeout").mockImplementation(() => (timer = new AbortController()).signal);
  let seen = 0;
  let refused: string | undefined;
  const stop = github.intercept(
    /./,
    async ({ route, body }, proceed) => {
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
      if (at > index) return proceed();
      if (fault === "lost reply") await proceed();
      else timer.abort(new DOMException("The operation was aborted due to timeout", "TimeoutError"));
      return "drop";
    },
    { times: Infinity },
  );
  return () => {
    stop();
    timers.mockRestore();
    return seen > index;
  };
}
