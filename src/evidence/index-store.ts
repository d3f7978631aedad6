import { join } from "node:path";
import { memoize } from "../domain/collections.js";
import { DAY_MS } from "../domain/time.js";
import { keepPrivately, readKept } from "../files/cache.js";
import { readModule } from "../files/package.js";
import { blobSha, shortHash } from "../text/hash.js";

/** An index that no run has written for this long belongs to a repository, a release or settings that are gone. */
const LIFE_MS = 30 * DAY_MS;

/** In the bundle this file holds the readers too, so a release that reads differently starts a new index. */
const buildId = memoize((url: string) => blobSha(readModule(url)));

export interface IndexStore<T> {
  /** Undefined if there is none, or if it is damaged. */
  load(): Promise<T | undefined>;
  save(index: T): Promise<void>;
}

/** Keeps one index of one repository in the cache folder. Whatever goes wrong there costs only time. */
export function indexStore<T>(cache: string, dir: string, name: string): IndexStore<T> {
  const file = join(cache, "history", `${shortHash([buildId(import.meta.url), dir, name].join("\n"), 24)}.json`);
  return {
    async load() {
      const content = await readKept(file);
      const start = content.indexOf("\n") + 1;
      const body = content.subarray(start);
      return start && content.toString("latin1", 0, start - 1) === blobSha(body)
        ? (JSON.parse(body.toString()) as T)
        : undefined;
    },
    async save(index) {
      try {
        const body = Buffer.from(JSON.stringify(index));
        await keepPrivately(file, Buffer.concat([Buffer.from(`${blobSha(body)}\n`), body]), LIFE_MS);
      } catch {
        // Too large for one string.
      }
    },
  };
}
