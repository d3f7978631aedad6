import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { lock } from "proper-lockfile";
import { codeOf, messageOf, RunError } from "../domain/errors.js";
import type { FileChange } from "../domain/files.js";
import { realFolder, statOf } from "./inside.js";

/** The full path of a file that we may write: in `dir`, and not through a link. */
function writable(dir: string, path: string, asWorkflow = false): string {
  const file = join(dir, path);
  const folder = realFolder(dir, path);
  const allowed = folder !== undefined && (asWorkflow || !/^\.github\/workflows(\/|$)/i.test(folder));
  if (allowed && !statOf(file)?.isSymbolicLink()) return file;
  throw new RunError(`Refusing to write ${path}: it is a link or lies outside the repository. Make it a plain file.`);
}

async function explained<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    const fix = "Check its permissions and the free space, then run the command again.";
    throw new RunError(`Cannot write ${path}: ${messageOf(error)}. ${fix}`, { cause: error });
  }
}

/**
 * Replaces files, each atomically. All are staged before the first is renamed, so a full disk changes none.
 * Call it under the lock: the staging name is fixed, so that what a killed run left is reused rather than piled up.
 */
export async function writeFiles(dir: string, changes: readonly FileChange[]): Promise<void> {
  const jobs = changes.map((change) => {
    const file = writable(dir, change.path);
    return { ...change, file, staged: join(dirname(file), `.${basename(file)}.playbook-refine-tmp`) };
  });
  try {
    for (const { path, file, staged, content } of jobs) {
      if (content) await explained(path, () => stage(staged, content, statOf(file)?.mode));
    }
    for (const { path, file, staged, content } of jobs) {
      await explained(path, () => (content ? rename(staged, file) : rm(file, { force: true })));
    }
  } finally {
    await Promise.allSettled(jobs.map(({ staged }) => rm(staged, { force: true })));
  }
}

async function stage(file: string, content: Buffer, mode: number | undefined): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await rm(file, { force: true });
  const handle = await open(file, "wx");
  try {
    await handle.writeFile(content);
    if (mode !== undefined) await handle.chmod(mode);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Creates a file that a person asked for by name, even a workflow. False if it exists. */
export async function createFile(dir: string, path: string, text: string): Promise<boolean> {
  if (statOf(join(dir, path))) return false;
  const file = writable(dir, path, true);
  await explained(path, async () => {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text, { flag: "wx" });
  });
  return true;
}

/** Replaces a file that a person asked for by name, even a workflow. */
export async function replaceFile(dir: string, path: string, text: string): Promise<void> {
  const file = writable(dir, path, true);
  await explained(path, () => writeFile(file, text));
}

/** Appends whole lines, starting a new one if the file ends in the middle of its last. Call it under the lock. */
export async function appendLines(dir: string, path: string, lines: readonly string[]): Promise<void> {
  const file = writable(dir, path);
  await explained(path, async () => {
    const handle = await open(file, "a+");
    try {
      const { size } = await handle.stat();
      const { buffer } = await handle.read(Buffer.alloc(1), 0, 1, Math.max(0, size - 1));
      await handle.appendFile(`${size && buffer[0] !== 0x0a ? "\n" : ""}${lines.join("\n")}\n`);
      await handle.sync();
    } finally {
      await handle.close();
    }
  });
}

/** Runs `work` while no other process of ours writes `path`. The lock of a killed process lapses within ten seconds. */
export async function withLock<T>(dir: string, path: string, work: () => Promise<T>): Promise<T> {
  const file = writable(dir, path);
  const release = await explained(path, async () => {
    await mkdir(dirname(file), { recursive: true });
    for (let tries = 0; ; tries++) {
      try {
        // A lock that lapsed under a busy holder is no reason to crash: its writes are atomic anyway.
        return await lock(file, { realpath: false, stale: 10_000, onCompromised: () => undefined });
      } catch (error) {
        if (codeOf(error) !== "ELOCKED" || tries > 2400) throw error;
        await new Promise((resolve) => setTimeout(resolve, 20 + Math.random() * 60));
      }
    }
  });
  try {
    return await work();
  } finally {
    await release().catch(() => undefined);
  }
}
