import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { codeOf } from "../domain/errors.js";
import { type Environment, given } from "../settings/environment.js";

export function cacheFolder(env: Environment): string {
  return (
    given(env.PLAYBOOK_REFINE_CACHE) ?? join(given(env.XDG_CACHE_HOME) ?? join(homedir(), ".cache"), "playbook-refine")
  );
}

/** Writes a file of the cache atomically. A cache that cannot be written only costs time. */
export async function keep(file: string, content: Buffer): Promise<boolean> {
  const staged = `${file}.${randomUUID()}.tmp`;
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(staged, content);
    await rename(staged, file);
    return true;
  } catch {
    await rm(staged, { force: true }).catch(() => undefined);
    return false;
  }
}

/** A file of the cache, which is empty if it cannot be read. */
export const readKept = (file: string): Promise<Buffer> => readFile(file).catch(() => Buffer.alloc(0));

/** As `keep`, in a folder that only its owner may read, from which what is older than `lifeMs` then goes. */
export async function keepPrivately(file: string, content: Buffer, lifeMs: number): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 }).catch(() => undefined);
  if (await keep(file, content)) await pruneBeside(file, lifeMs);
}

/**
 * Makes an empty file, and says whether it was there, rightly even among processes that run at once. A new folder of
 * marks takes the place of those beside it that are older than `lifeMs`.
 */
export async function leaveMark(file: string, lifeMs: number): Promise<"made" | "exists" | "unwritable"> {
  try {
    if (await mkdir(dirname(file), { recursive: true })) await pruneBeside(dirname(file), lifeMs);
    await writeFile(file, "", { flag: "wx" });
    return "made";
  } catch (error) {
    return codeOf(error) === "EEXIST" ? "exists" : "unwritable";
  }
}

export const marksIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

export const dropMarks = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });

/** Age is measured from `fresh`, which was just written: the process's clock need not agree with the disk's. */
async function pruneBeside(fresh: string, lifeMs: number): Promise<void> {
  try {
    const folder = dirname(fresh);
    const oldestKept = (await stat(fresh)).mtimeMs - lifeMs;
    const removeIfOld = async (path: string) => {
      if ((await stat(path)).mtimeMs < oldestKept) await rm(path, { recursive: true });
    };
    await Promise.allSettled((await readdir(folder)).map((name) => removeIfOld(join(folder, name))));
  } catch {
    // Someone has emptied the cache meanwhile.
  }
}
