import { join } from "node:path";
import type { Reflection } from "../domain/reflection.js";
import { indexStore } from "../evidence/index-store.js";
import { cacheFolder } from "../files/cache.js";
import { statOf } from "../files/inside.js";
import { inspectCheckout } from "../git/run.js";
import { openWorktree } from "../git/worktree.js";
import type { Settings } from "../settings/schema.js";
import { logFinder } from "../sources/logs/discovery.js";
import { shortHash } from "../text/hash.js";
import type { Session } from "./session.js";

/**
 * The logs' reflections as the last call left them, unless a log, the commit or the settings have changed since.
 * It is for the hook, which runs at every prompt: the warnings of a reading are not kept.
 */
export async function keptReflections(session: Session, settings: Settings): Promise<Reflection[]> {
  const store = indexStore<{ stamp: string; reflections: Reflection[] }>(cacheFolder(process.env), session.dir, "kept");
  const [stamp, kept] = await Promise.all([stampOf(session, settings), store.load()]);
  if (kept?.stamp === stamp) return kept.reflections;
  const { reflections } = await session.logs(settings);
  await store.save({ stamp, reflections });
  return reflections;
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
