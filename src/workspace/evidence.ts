import { type Past, pastOf } from "../evidence/past.js";
import { cacheFolder } from "../files/cache.js";
import { inspectCheckout } from "../git/run.js";
import { logSource, type LogSourceOptions } from "../sources/logs/read.js";
import type { SourceReading } from "../sources/source.js";

/** What the sources of a repository say. */
export interface Logs extends SourceReading {
  /** The commit that the checkout stands on. */
  head?: string;
  /** Undefined where history is not read. */
  past?: Past;
}

export async function readLogs(options: Omit<LogSourceOptions, "past">): Promise<Logs> {
  const { dir, settings, logger } = options;
  const checkout = await inspectCheckout(dir);
  const past = settings.history ? pastOf(dir, checkout, cacheFolder(process.env), logger) : undefined;
  const head = "head" in checkout ? checkout.head : undefined;
  return { ...(await logSource({ ...options, past }).read()), head, past };
}
