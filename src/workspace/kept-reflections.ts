import { join } from "node:path";
import type { Reflection } from "../domain/reflection.js";
import { indexStore } from "../evidence/index-store.js";
import { cacheFolder } from "../files/cache.js";
import { statOf } from "../files/inside.js";
import { git, inspectCheckout } from "../git/run.js";
import { openWorktree } from "../git/worktree.js";
import type { Settings } from "../settings/schema.js";
import { logFinder } from "../sources/logs/discovery.js";
import { shortHash } from "../text/hash.js";
import type { Session } from "./session.js";

interface Kept {
  stamp: string;
  /** History was indexed up to here. */
  head?: string;
  reflections: Reflection[];
}

/** A commit may take 10 ms to read, where it changes a long log. */
const MOST_NEW_COMMITS = 100;

/**
 * The logs' reflections as the last call left them, unless a log, the commit or the settings have changed since. It is
 * for the hook, which runs at every prompt. With `deferHistory`, many unread commits are left to that, and the files
 * alone answer.
 */
export async function keptReflections(
  session: Session,
  settings: Settings,
  deferHistory?: () => Promise<void>,
): Promise<Reflection[]> {
  const store = indexStore<Kept>(cacheFolder(process.env), session.dir, "kept");
  const [stamp, kept] = await Promise.all([stampOf(session, settings), store.load()]);
  if (kept?.stamp === stamp) return kept.reflections;
  if (deferHistory && settings.history && (await hasManyCommits(session.dir, kept?.head))) {
    await deferHistory();
    return (await session.logs({ ...settings, history: false }, "local")).reflections;
  }
  const { reflections, past } = await session.logs(settings, "local");
  await store.save({ stamp, head: past?.head, reflections });
  return reflections;
}

async function hasManyCommits(dir: string, since: string | undefined): Promise<boolean> {
  const range = ["--ignore-missing", "HEAD", ...(since ? [`^${since}`] : []), "--"];
  const count = await git(dir, ["rev-list", "--count", `--max-count=${MOST_NEW_COMMITS + 1}`, ...range]).catch(() => 0);
  return Number(count.toString()) > MOST_NEW_COMMITS;
}

async function stampOf({ dir, worktree }: Session, settings: Settings): Promise<string> {
  const checkout = inspectCheckout(dir);
  // A named source may lie in an ignored folder, which the session's list leaves out.
  const { paths } = settings.sources.length ? await openWorktree(dir, logFinder(settings).namesFolder) : worktree;
  const finder = logFinder(settings, paths);
  const logs = [...paths]
    .filter((path) => finder.logAt(path))
    // SQLite writes to a second file first.
    .flatMap((path) => (path.endsWith(".db") ? [path, `${path}-wal`] : [path]))
    .map((path) => {
      const { size, mtimeMs, ctimeMs } = statOf(join(dir, path)) ?? {};
      return [path, size, mtimeMs, ctimeMs];
    });
  return shortHash(JSON.stringify([await checkout, settings, finder.identity(), logs]), 40);
}
