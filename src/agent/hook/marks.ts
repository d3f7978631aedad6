import { mkdir, readdir, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { codeOf } from "../../domain/errors.js";
import { cacheFolder } from "../../files/cache.js";
import { shortHash } from "../../text/hash.js";

/** Agents keep a conversation to resume for about a month. */
const KEPT_MS = 31 * 86_400_000;

/**
 * True only the first time that a thing comes up in a scope, even among hooks that run at once. Each mark is an empty
 * file named by hashes, so no prompt or lesson is stored.
 */
export async function isFirstTime(scope: string, thing: string): Promise<boolean> {
  const marks = join(cacheFolder(process.env), "marks");
  const folder = join(marks, shortHash(scope, 24));
  try {
    if (await mkdir(folder, { recursive: true })) await prune(marks);
    await writeFile(join(folder, shortHash(thing, 24)), "", { flag: "wx" });
    return true;
  } catch (error) {
    // Where the cache cannot be written, a lesson that is said twice is better than none.
    return codeOf(error) !== "EEXIST";
  }
}

async function prune(marks: string): Promise<void> {
  const removeIfOld = async (folder: string) => {
    if (Date.now() - (await stat(folder)).mtimeMs > KEPT_MS) await rm(folder, { recursive: true });
  };
  await Promise.allSettled((await readdir(marks)).map((name) => removeIfOld(join(marks, name))));
}
