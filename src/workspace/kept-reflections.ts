import { join } from "node:path";
import type { Reflection } from "../domain/reflection.js";
import { indexStore } from "../evidence/index-store.js";
import { statOf } from "../files/inside.js";
import { git, inspectCheckout } from "../git/run.js";
import { logFinder } from "../sources/logs/discovery.js";
import { shortHash } from "../text/hash.js";
import { readLogs } from "./evidence.js";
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
export async function keptReflections(session: Session, deferHistory?: () => Promise<void>): Promise<Reflection[]> {
  const store = indexStore<Kept>(session.cache, session.dir, "kept");
  const [stamp, kept] = await Promise.all([stampOf(session), store.load()]);
  if (kept?.stamp === stamp) return kept.reflections;
  if (deferHistory && session.settings.history && (await hasManyCommits(session, kept?.head))) {
    await deferHistory();
    return (await readLogs(session, "local", false)).reflections;
  }
  const { reflections, past } = await readLogs(session, "local");
  await store.save({ stamp, head: past?.head, reflections });
  return reflections;
}

async function hasManyCommits(session: Session, since: string | undefined): Promise<boolean> {
  const range = ["--ignore-missing", "HEAD", ...(since ? [`^${since}`] : []), "--"];
  const count = await git(session, ["rev-list", "--count", `--max-count=${MOST_NEW_COMMITS + 1}`, ...range]).catch(
    () => 0,
  );
  return Number(count.toString()) > MOST_NEW_COMMITS;
}

async function stampOf(session: Session): Promise<string> {
  const { dir, logTree, settings } = session;
  const checkout = inspectCheckout(session);
  const finder = logFinder(settings, logTree.paths);
  const logs = [...logTree.paths]
    .filter((path) => finder.logAt(path))
    // SQLite writes to a second file first.
    .flatMap((path) => (path.endsWith(".db") ? [path, `${path}-wal`] : [path]))
    .map((path) => {
      const { size, mtimeMs, ctimeMs } = statOf(join(dir, path)) ?? {};
      return [path, size, mtimeMs, ctimeMs];
    });
  return shortHash(JSON.stringify([await checkout, settings, finder.identity(), logs]), 40);
}
