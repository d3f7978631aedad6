import { InputError } from "../domain/errors.js";
import type { Logger } from "../domain/logger.js";
import { type Past, pastOf } from "../evidence/past.js";
import { ignoredAmong } from "../git/ignored.js";
import { inspectCheckout } from "../git/run.js";
import type { Worktree } from "../git/worktree.js";
import type { Settings } from "../settings/schema.js";
import { JOURNAL, learnedFrom } from "../sources/lookup.js";
import { combined, type Reading } from "../sources/reading.js";
import { SOURCES } from "../sources/registry.js";
import type { Options } from "./options.js";
import type { Root } from "./root.js";

/** What the logs of a repository say. */
export interface Logs extends Reading {
  /** The commit that the checkout stands on. */
  head?: string;
  /** Undefined where history is not read. */
  past?: Past;
}

export interface LogAccess extends Root {
  settings: Settings;
  /** The checkout's files, with the ignored folders that `sources` names. */
  logTree: Worktree;
  /** The cache's folder. */
  cache: string;
  logger: Logger;
}

/** What is `published` may reach the state, GitHub, a report or a chat model. What is `local` is only shown to its asker. */
export async function readLogs(
  access: LogAccess,
  use: "published" | "local",
  history: "all" | "indexed" | "none" = "all",
): Promise<Logs> {
  const { dir, logTree: worktree, settings, cache, logger } = access;
  const withheldAmong = async (paths: readonly string[]) => (use === "local" ? [] : ignoredLogs(access, paths));
  const checkout = await inspectCheckout(access);
  const whole = settings.history && history !== "none" ? pastOf(access, checkout, cache, logger) : undefined;
  const past = whole && { ...whole, isOnlyIndexed: history === "indexed" };
  const head = "head" in checkout ? checkout.head : undefined;
  return { ...(await JOURNAL.read({ dir, worktree, settings, logger, past, withheldAmong })), head, past };
}

/**
 * The logs with all else that the settings ask for. Only commands that look for patterns or give verdicts call this: it
 * may take many requests, and no word of it may reach `guide`.
 */
export async function readAllSources(
  access: LogAccess,
  options: Options,
  logs: Logs,
  hasChat: boolean,
): Promise<Reading> {
  const { dir, logTree: worktree, settings, logger } = access;
  const names = learnedFrom(settings);
  const wanted = SOURCES.filter((source) => source !== JOURNAL)
    .filter((source) => names.includes(source.name) || source.isImplied?.(settings, names))
    .filter(({ writtenBy }) => writtenBy !== "anyone" || !options.withoutOutsiders);
  const remote = wanted.filter(({ name, needsGitHub }) => needsGitHub && names.includes(name));
  const client = options.github && remote.length ? await import("../github/client.js") : undefined;
  const github = options.github && (await client?.connect(options.github, logger));

  const missing = github ? [] : remote.filter((source) => source.needsGitHub?.(settings));
  if (missing.length) {
    const problem = `To learn from ${missing.map(({ name }) => name).join(" and ")}, GitHub must be read. Add --repo OWNER/NAME, with a token in GITHUB_TOKEN.`;
    if (options.settings?.learnFrom) throw new InputError(problem);
    logger.warn(problem);
  }
  const withheldAmong = (paths: readonly string[]) => ignoredLogs(access, paths);
  const hasModel = hasChat && !options.withoutOutsiders;
  const repository = { dir, worktree, past: logs.past, github, settings, hasModel, logger, withheldAmong };
  const others: Reading[] = [];
  // One after the other, as GitHub asks of its clients.
  for (const source of wanted.filter((each) => !missing.includes(each))) others.push(await source.read(repository));
  return combined(logs, others);
}

/** The logs still give the cycles and their rules' verdicts when nothing new is learned from them. */
export const learnable = (all: Reading, settings: Settings): Reading =>
  learnedFrom(settings).includes(JOURNAL.name)
    ? all
    : { ...all, reflections: all.reflections.filter(({ source }) => source !== JOURNAL.name) };

/** A log that only history holds may be ignored too: that is how people take one out of a repository. */
async function ignoredLogs(access: LogAccess, paths: readonly string[]): Promise<string[]> {
  const gone = paths.filter((path) => !access.logTree.paths.has(path));
  return [...paths.filter((path) => access.logTree.ignored.has(path)), ...(await ignoredAmong(access, gone))];
}
