import { randomUUID } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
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
