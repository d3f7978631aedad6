import { type ChildProcess, spawnSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Environment } from "../settings/environment.js";

export interface ProgramRun {
  program: string;
  args: readonly string[];
  env: Environment;
  input: string;
  timeoutMs: number;
  mostBytes: number;
}

export type Ending =
  | { kind: "exited"; status: number | string; stdout: string; stderr: string }
  | { kind: "not-started"; error: unknown }
  | { kind: "timed-out" }
  | { kind: "too-much-output" };

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const ON_WINDOWS = process.platform === "win32";

export async function inEmptyFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "playbook-refine-model-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
  }
}

/** Runs a program with no shell, in an empty folder. When it ends, or is ended, so is whatever it started. */
export async function runProgram({ program, args, env, input, timeoutMs, mostBytes }: ProgramRun): Promise<Ending> {
  const { execa } = await import("execa");
  return inEmptyFolder(async (cwd): Promise<Ending> => {
    const cancelSignal = AbortSignal.timeout(timeoutMs);
    const child = execa(program, args, {
      cwd,
      env: { ...env, PWD: cwd },
      extendEnv: false,
      input,
      cancelSignal,
      maxBuffer: { stdout: mostBytes },
      stripFinalNewline: false,
      reject: false,
      // Detached, it leads a process group, which can be ended as one.
      detached: !ON_WINDOWS,
    });
    const stop = () => {
      endGroup(child);
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
    };
    // execa waits for the pipes, which a child that the program left behind would hold open.
    child.on("exit", () => endGroup(child));
    cancelSignal.addEventListener("abort", stop);
    // Past maxBuffer, it only stops reading.
    child.stdout.on("close", () => child.stdout.readableEnded || stop());
    const stopWatching = endWithUs(child);
    const { isMaxBuffer, exitCode, signal, stdout, stderr, cause } = await child;
    stopWatching();
    cancelSignal.removeEventListener("abort", stop);
    if (cancelSignal.aborted) return { kind: "timed-out" };
    if (isMaxBuffer) return { kind: "too-much-output" };
    const status = exitCode ?? signal;
    return status === undefined ? { kind: "not-started", error: cause } : { kind: "exited", status, stdout, stderr };
  }).catch((error: unknown) => ({ kind: "not-started", error }));
}

type Started = Pick<ChildProcess, "pid" | "exitCode">;

function endGroup({ pid, exitCode }: Started): void {
  if (pid === undefined) return;
  try {
    if (!ON_WINDOWS) process.kill(-pid, "SIGKILL");
    else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  } catch {
    // None of it is left.
  }
}

/** Ctrl-C reaches only our own process group. Gives the function that stops watching. */
function endWithUs(child: Started): () => void {
  const onExit = () => endGroup(child);
  const onSignal = (signal: NodeJS.Signals) => {
    endGroup(child);
    // Listening took away the signal's default, which is to end us.
    if (!process.listenerCount(signal)) process.kill(process.pid, signal);
  };
  process.once("exit", onExit);
  for (const signal of SIGNALS) process.prependOnceListener(signal, onSignal);
  return () => {
    process.off("exit", onExit);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  };
}
