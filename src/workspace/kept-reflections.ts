import { join } from "node:path";
import { placeOf, type Reflection } from "../domain/reflection.js";
import { indexStore } from "../evidence/index-store.js";
import { statOf } from "../files/inside.js";
import { inspectCheckout } from "../git/run.js";
import { logFinder } from "../sources/logs/discovery.js";
import { shortHash } from "../text/hash.js";
import { readLogs } from "./evidence.js";
import type { Session } from "./session.js";

interface Kept {
  /** Of the logs' files and the settings. */
  stamp: string;
  /** The checkout whose history was read for them, if one was. */
  read?: string;
  reflections: Reflection[];
}

/**
 * The logs' reflections as the last call left them, unless a log or the settings have changed since. It is for the
 * hook, which runs at every prompt. With `deferHistory`, the files and the index answer, and unread commits are left
 * to that.
 */
export async function keptReflections(session: Session, deferHistory?: () => Promise<void>): Promise<Reflection[]> {
  const store = indexStore<Kept>(session.cache, session.dir, "kept");
  const loading = Promise.all([inspectCheckout(session), store.load()]);
  const stamp = stampOf(session);
  const [checkout, stored] = await loading;
  const now = JSON.stringify(checkout);
  let kept = stored;
  if (kept?.stamp !== stamp || (kept.read !== now && !deferHistory)) {
    const { reflections, head, isCutShort } = await readLogs(session, "local", deferHistory ? "indexed" : "all");
    // Only the unread commits can tell whether what has left since was trimmed or taken back.
    const isSure = ({ origin }: Reflection) => !isCutShort || placeOf(origin).commit !== head;
    kept = { stamp, read: isCutShort ? undefined : now, reflections: reflections.filter(isSure) };
    await store.save(kept);
  }
  if (kept.read !== now && session.settings.history) await deferHistory?.();
  return kept.reflections;
}

function stampOf({ dir, logTree, settings }: Session): string {
  const finder = logFinder(settings, logTree.paths);
  const logs = [...logTree.paths]
    .filter((path) => finder.logAt(path))
    // SQLite writes to a second file first.
    .flatMap((path) => (path.endsWith(".db") ? [path, `${path}-wal`] : [path]))
    .map((path) => {
      const { size, mtimeMs, ctimeMs } = statOf(join(dir, path)) ?? {};
      return [path, size, mtimeMs, ctimeMs];
    });
  return shortHash(JSON.stringify([settings, finder.identity(), logs]), 40);
}
