import { readFileSync } from "node:fs";
import { readdir, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { keep } from "../files/cache.js";
import { shortHash } from "../text/hash.js";

/** Texts that last across runs, each under a hash of its key. */
export interface Memory {
  recall(key: unknown): string | undefined;
  remember(key: unknown, text: string): Promise<void>;
  /** Counts the entry as new, so that it is not pruned while it is in use. */
  renew(key: unknown): Promise<void>;
}

export const NO_MEMORY: Memory = {
  recall: () => undefined,
  remember: () => Promise.resolve(),
  renew: () => Promise.resolve(),
};

/** Outlasts the gap between two monthly retros. */
const KEPT_MS = 60 * 24 * 3600_000;
const MOST_ENTRIES = 2000;

const entry = z.object({ text: z.string(), checksum: z.string() });

/** A file for each entry, written atomically, so parallel runs need no lock. A damaged one is passed over. */
export function memoryIn(folder: string): Memory {
  const fileOf = (key: unknown) => join(folder, `${shortHash(JSON.stringify(key), 40)}.json`);
  let pruning: Promise<void> | undefined;
  return {
    recall(key) {
      try {
        const { text, checksum } = entry.parse(JSON.parse(readFileSync(fileOf(key), "utf8")));
        return checksum === shortHash(text) ? text : undefined;
      } catch {
        return undefined;
      }
    },
    async remember(key, text) {
      await keep(fileOf(key), Buffer.from(JSON.stringify({ text, checksum: shortHash(text) })));
      await (pruning ??= prune(folder));
    },
    renew: (key) => utimes(fileOf(key), new Date(), new Date()).catch(() => undefined),
  };
}

async function prune(folder: string): Promise<void> {
  const files = (await readdir(folder).catch(() => [])).map((name) => join(folder, name));
  const dated = await Promise.all(
    files.map(async (file) => ({ file, used: (await stat(file).catch(() => undefined))?.mtimeMs ?? 0 })),
  );
  const old = dated
    .sort((a, b) => b.used - a.used)
    .filter(({ used }, rank) => rank >= MOST_ENTRIES || Date.now() - used > KEPT_MS);
  await Promise.allSettled(old.map(({ file }) => rm(file)));
}
