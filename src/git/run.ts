import { spawn } from "node:child_process";
import { once } from "node:events";
import { messageOf, RunError } from "../domain/errors.js";
import type { Environment } from "../settings/environment.js";

/** Where git runs, and with which variables. */
export interface Repo {
  dir: string;
  env: Environment;
}

export interface GitOptions {
  input?: string;
  /** Receives standard output as it comes, instead of the result. */
  onData?: (chunk: Buffer) => void;
}

/** Runs git without a shell and without echo: its output holds log text, which a runner would scan for commands. */
export async function git({ dir, env }: Repo, args: string[], { input, onData }: GitOptions = {}): Promise<Buffer> {
  const output: Buffer[] = [];
  const errors: Buffer[] = [];
  let failure: { error: unknown } | undefined;
  const stdout = (chunk: Buffer) => {
    try {
      if (!onData) output.push(chunk);
      else if (!failure) onData(chunk);
    } catch (error) {
      failure = { error };
    }
  };
  // Windows would look for git in the repository before it looks on PATH.
  if (process.platform === "win32") process.env.NoDefaultCurrentDirectoryInExePath ??= "1";
  const child = spawn("git", args, { cwd: dir, env: { ...env, LC_ALL: "C", GIT_OPTIONAL_LOCKS: "0" } });
  child.stdout.on("data", stdout);
  child.stderr.on("data", (chunk: Buffer) => errors.push(chunk));
  // Git may end before it has read its input, as where there is no repository. Its status says so.
  child.stdin.on("error", () => undefined).end(input);
  const [status] = (await once(child, "close").catch((cause: unknown) => {
    throw new RunError(`git could not be started in ${dir} (${messageOf(cause)}). Is it installed?`, { cause });
  })) as [number | null];
  if (failure) throw failure.error;
  if (status !== 0)
    throw new RunError(
      `git ${args.find((arg) => /^\w[\w-]*$/.test(arg)) ?? ""} failed: ${Buffer.concat(errors).toString().trim()}`,
    );
  return Buffer.concat(output);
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
