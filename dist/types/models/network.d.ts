import type { Environment } from "../settings/environment.js";
/**
 * Lends `work` a `fetch` that follows the proxy variables, which Node's own ignores. Its connections end with the
 * work, so a proxy or a server that stalls cannot keep the process alive.
 */
export declare function withFetch<T>(env: Environment, work: (fetch: typeof globalThis.fetch) => Promise<T>): Promise<T>;
/** `fetch` says only "fetch failed", and keeps the reason in a chain of causes. */
export declare function rootCauseOf(error: unknown): string;
