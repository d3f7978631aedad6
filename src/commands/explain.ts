import { join } from "node:path";
import { InputError } from "../domain/errors.js";
import { insideRepository } from "../domain/paths.js";
import { statOf } from "../files/inside.js";
import type { Worktree } from "../git/worktree.js";
import type { Settings } from "../settings/schema.js";
import { logFinder } from "../sources/logs/discovery.js";
import { explain } from "../sources/logs/explain/explain.js";
import type { Explanation, Unread } from "../sources/logs/explain/explanation.js";
import { globFor } from "../sources/logs/explain/glob.js";
import { isDatabase } from "../sources/logs/formats/forged.js";
import { databaseContent, refuseOversized } from "../sources/logs/read.js";
import { meaningsOf } from "../workspace/given-paths.js";
import type { Options } from "../workspace/options.js";
import { inCheckout, type Session } from "../workspace/session.js";

export interface ExplainOptions extends Options {
  file: string;
}

/** What is taken from each part of a file as it is now, and why the rest is not. */
export function explainLog(options: ExplainOptions): Promise<Explanation> {
  return inCheckout(options, async (session) => {
    const { dir, logTree: worktree, settings, logger } = session;
    const finder = logFinder(settings, session.worktree.paths);
    const file = fileMeant(session, options.file);
    const nothing = (unread: Unread) => ({ file, unread, entries: 0, roles: [], parts: [], warnings: logger.warnings });
    if (worktree.links.has(file) || statOf(join(dir, file))?.isSymbolicLink()) return nothing("link");
    const log = finder.logAt(file) ?? logFinder({ sources: [{ path: globFor(file) }], exclude: [] }).logAt(file);
    if (!log) return nothing("own-output");

    refuseOversized(file, worktree.sizeOf(file), settings);
    const content = isDatabase(file) ? databaseContent(dir, file, logger) : await worktree.read(file);
    if (!content) return nothing("link");
    const explanation = explain(log, content, settings.limits);
    for (const warning of explanation.warnings) logger.warn(warning);
    return { ...explanation, unread: whyUnread(file, settings, worktree), warnings: logger.warnings };
  });
}

function fileMeant(session: Session, given: string): string {
  const inside = meaningsOf(session, given).filter((path) => !path || insideRepository(path) === path);
  if (!inside.length) throw new InputError(`${given} lies outside the repository. Give -C the folder that holds it.`);
  const statsOf = (path: string) => statOf(join(session.dir, path));
  const path = inside.find((each) => session.worktree.paths.has(each) || statsOf(each));
  if (path === undefined)
    throw new InputError(`${given} does not exist. Give the path of a file, such as LEARNINGS.md.`);
  const stats = statsOf(path);
  if (stats && !stats.isFile() && !stats.isSymbolicLink())
    throw new InputError(`${given} is not a file. Name one file.`);
  return path;
}

function whyUnread(file: string, settings: Settings, worktree: Worktree): Unread | undefined {
  const log = logFinder(settings).logAt(file);
  if (log && !worktree.paths.has(file)) return "ignored-folder";
  if (log) return worktree.ignored.has(file) && !log.isNamed ? "ignored" : undefined;
  return logFinder({ ...settings, exclude: [] }).logAt(file) ? "excluded" : "unknown-place";
}
