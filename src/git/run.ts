import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { exec } from "@actions/exec";
import { messageOf, RunError } from "../domain/errors.js";
import type { Environment } from "../settings/environment.js";

/** Where git runs, and with which variables. */
export interface Repo {
  dir: string;
  env: Environment;
}

export interface GitOptions {
  input?: string;
  /** With `input`: receives standard output as it comes, instead of the result. */
  onData?: (chunk: Buffer) => void;
}

/** Where git is started. In the repository, Windows would look for it there before it looks on PATH. */
export const AWAY = dirname(process.execPath);

interface Ended {
  status: unknown;
  stdout: Buffer;
  stderr: Buffer;
}

/** Runs git without a shell and without echo: its output holds log text, which a runner would scan for commands. */
export async function git({ dir, env: given }: Repo, args: string[], options: GitOptions = {}): Promise<Buffer> {
  const all = ["--no-optional-locks", "-C", resolve(dir), ...args];
  const env = { ...given, LC_ALL: "C" };
  // `@actions/exec` gathers output until a line ends, which for a list without any takes quadratic time.
  const isPlain = options.input === undefined && !args.includes("-z");
  const { status, stdout, stderr } = await (isPlain ? plain(all, env) : fed(all, env, options));
  if (status === 0) return stdout;
  throw new RunError(`git ${args.find((arg) => /^\w[\w-]*$/.test(arg)) ?? ""} failed: ${stderr.toString().trim()}`);
}

function notStarted(cause: unknown): never {
  throw new RunError(`git could not be started (${messageOf(cause)}). Is it installed?`, { cause });
}

async function plain(args: string[], env: Record<string, string>): Promise<Ended> {
  const [output, errors]: [Buffer[], Buffer[]] = [[], []];
  const listeners = { stdout: (chunk: Buffer) => output.push(chunk), stderr: (chunk: Buffer) => errors.push(chunk) };
  const status = await exec("git", args, { env, listeners, silent: true, ignoreReturnCode: true }).catch(notStarted);
  return { status, stdout: Buffer.concat(output), stderr: Buffer.concat(errors) };
}

/** Git may end before it has read its input, as where there is no repository. `@actions/exec` would then crash us. */
async function fed(args: string[], env: Environment, { input, onData }: GitOptions): Promise<Ended> {
  const child = spawn("git", args, { cwd: AWAY, env });
  child.stdin.on("error", () => undefined).end(input);
  const read = async (chunks: AsyncIterable<Buffer>) => {
    if (!onData) return buffer(chunks);
    for await (const chunk of chunks) onData(chunk);
    return Buffer.alloc(0);
  };
  const closed = once(child, "close").catch(notStarted);
  const [, stdout, stderr] = await Promise.all([closed, read(child.stdout), buffer(child.stderr)]);
  return { status: child.exitCode, stdout, stderr };
}

export interface Checkout {
  /** Undefined before the first commit. */
  head?: string;
  shallow: boolean;
}

/** What git knows of a folder, or why it knows nothing. */
export async function inspectCheckout(repo: Repo): Promise<Checkout | { problem: string }> {
  try {
    const answer = await git(repo, ["rev-parse", "--is-shallow-repository", "--revs-only", "HEAD"]);
    const [shallow, head] = answer.toString().split("\n");
    return { shallow: shallow === "true", head: head === "" ? undefined : head };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
