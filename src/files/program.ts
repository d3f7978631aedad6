import { type ChildProcess, spawn, spawnSync } from "node:child_process";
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

const KEPT_STDERR = 16_000;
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
export function runProgram(run: ProgramRun): Promise<Ending> {
  return inEmptyFolder(async (cwd) => {
    // Detached, it leads a process group, which can be ended as one.
    const child = spawn(run.program, run.args, { cwd, env: { ...run.env, PWD: cwd }, detached: !ON_WINDOWS });
    const stopWatching = endWithUs(child);
    try {
      return await endingOf(child, run);
    } finally {
      stopWatching();
      endGroup(child);
      for (const stream of child.stdio) stream?.destroy();
    }
  }).catch((error: unknown) => ({ kind: "not-started", error }));
}

function endingOf(child: ChildProcess, { input, timeoutMs, mostBytes }: ProgramRun): Promise<Ending> {
  return new Promise((resolve) => {
    const output: Buffer[] = [];
    let bytes = 0;
    let stderr = "";
    const timer = setTimeout(() => resolve({ kind: "timed-out" }), timeoutMs);
    const end = (ending: Ending) => {
      clearTimeout(timer);
      resolve(ending);
    };
    child.stdout?.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > mostBytes) end({ kind: "too-much-output" });
      else output.push(chunk);
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => (stderr = (stderr + text).slice(-KEPT_STDERR)));
    // The program may exit without reading.
    child.stdin?.on("error", () => undefined).end(input);
    child.on("error", (error) => end({ kind: "not-started", error }));
    // A child that it left behind would hold the pipes open.
    child.on("exit", () => endGroup(child));
    child.on("close", (code, signal) =>
      end({ kind: "exited", status: code ?? String(signal), stdout: Buffer.concat(output).toString(), stderr }),
    );
  });
}

function endGroup({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (!ON_WINDOWS) process.kill(-pid, "SIGKILL");
    else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  } catch {
    // None of it is left.
  }
}

/** Ctrl-C reaches only our own process group. Gives the function that stops watching. */
function endWithUs(child: ChildProcess): () => void {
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
