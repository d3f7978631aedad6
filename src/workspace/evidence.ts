import { type Past, pastOf } from "../evidence/past.js";
import { cacheFolder } from "../files/cache.js";
import { ignoredAmong } from "../git/ignored.js";
import { inspectCheckout } from "../git/run.js";
import type { Worktree } from "../git/worktree.js";
import { logSource, type LogSourceOptions } from "../sources/logs/read.js";
import type { SourceReading } from "../sources/source.js";
import type { Root } from "./root.js";

/** What the sources of a repository say. */
export interface Logs extends SourceReading {
  /** The commit that the checkout stands on. */
  head?: string;
  /** Undefined where history is not read. */
  past?: Past;
}

/** What is `published` may reach the state, GitHub, a report or a chat model. What is `local` is only shown to its asker. */
export type LogUse = "published" | "local";

export async function readLogs(
  options: Root & Omit<LogSourceOptions, "past" | "withheldAmong">,
  use: LogUse,
): Promise<Logs> {
  const { dir, worktree, settings, logger } = options;
  const withheldAmong = async (paths: readonly string[]) =>
    use === "local" ? [] : ignoredLogs(options, worktree, paths);
  const checkout = await inspectCheckout(dir);
  const past = settings.history ? pastOf(dir, checkout, cacheFolder(process.env), logger) : undefined;
  const head = "head" in checkout ? checkout.head : undefined;
  return { ...(await logSource({ ...options, past, withheldAmong }).read()), head, past };
}

/** A log that only history holds may be ignored too: that is how people take one out of a repository. */
async function ignoredLogs(root: Root, worktree: Worktree, paths: readonly string[]): Promise<string[]> {
  const gone = paths.filter((path) => !worktree.paths.has(path));
  return [...paths.filter((path) => worktree.ignored.has(path)), ...(await ignoredAmong(root, gone))];
}
