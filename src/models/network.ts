import type { Dispatcher } from "undici";
import { messageOf } from "../domain/errors.js";
import type { Environment } from "../settings/environment.js";
import { proxyFor } from "./proxy.js";

/** Callers set their own deadline. undici's would end a slow model's answer after five minutes, whatever was set. */
const NO_TIME_LIMIT = { headersTimeout: 0, bodyTimeout: 0 };

/**
 * Lends `work` a `fetch` that follows the proxy variables, which Node's own ignores. Its connections end with the
 * work, so a proxy or a server that stalls cannot keep the process alive.
 */
export async function withFetch<T>(env: Environment, work: (fetch: typeof globalThis.fetch) => Promise<T>): Promise<T> {
  const { Agent, fetch, Pool, ProxyAgent } = await import("undici");
  const dispatcher = new Agent({
    // Asked for each host, since a redirect may lead to one with another route.
    factory(origin) {
      const proxy = proxyFor(new URL(origin), env);
      if (!proxy) return new Pool(origin);
      // Many proxies open tunnels to port 443 only, so plain HTTP goes without one.
      return new ProxyAgent({
        uri: proxy.href,
        proxyTunnel: false,
        clientFactory: (url, options) => failingOnce(new Pool(url, options)),
      });
    },
  }).compose((dispatch) => (options, handler) => dispatch({ ...options, ...NO_TIME_LIMIT }, handler));
  const routed = (...[url, init]: Parameters<typeof fetch>) => fetch(url, { ...init, dispatcher });
  try {
    return await work(routed);
  } finally {
    await dispatcher.destroy();
  }
}

/** When a proxy hangs up on a tunnel, undici knows the error by its code and asks again, at once and without end. */
function failingOnce(proxy: Dispatcher): Dispatcher {
  const connect = proxy.connect.bind(proxy);
  return Object.assign(proxy, {
    connect: (options: Dispatcher.ConnectOptions) =>
      connect(options).catch((error: unknown) => Promise.reject(new Error(`the proxy failed: ${messageOf(error)}`))),
  });
}

/** `fetch` says only "fetch failed", and keeps the reason in a chain of causes. */
export function rootCauseOf(error: unknown): string {
  const cause = error instanceof Error && error.cause !== undefined ? rootCauseOf(error.cause) : "";
  return cause || messageOf(error);
}
