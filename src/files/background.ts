import { spawn, type SpawnOptions } from "node:child_process";
import { mkdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { codeOf } from "../domain/errors.js";
import { packageRoot } from "./package.js";

/** Starts our own command line so that it outlives this process. Nobody learns how it ends. */
export function startInBackground(args: readonly string[], where: Pick<SpawnOptions, "cwd" | "env">): void {
  const cli = join(packageRoot(), "dist", "cli.js");
  spawn(process.execPath, [cli, ...args], { ...where, detached: true, stdio: "ignore", windowsHide: true })
    .on("error", () => undefined)
    .unref();
}

/** After this long, the number in a lock is more likely that of another process. */
const LOCK_LIFE_MS = 3_600_000;

/** Does the work unless a living process holds the lock, or the cache that it is in cannot be written. */
export async function runAlone(lock: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await mkdir(dirname(lock), { recursive: true });
    if (await isAbandoned(lock)) await rm(lock);
    await writeFile(lock, String(process.pid), { flag: "wx" });
  } catch {
    return;
  }
  await work().finally(() => rm(lock, { force: true }));
}

async function isAbandoned(lock: string): Promise<boolean> {
  try {
    if (Date.now() - (await stat(lock)).mtimeMs > LOCK_LIFE_MS) return true;
    const holder = Number(await readFile(lock, "utf8"));
    // Signal 0 only asks whether the process is there. A lock with no number yet is just being written.
    if (holder > 0) process.kill(holder, 0);
    return false;
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}
