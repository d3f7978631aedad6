import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { tempDir } from "./temp.js";

export const PROJECT_ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const ON_WINDOWS = process.platform === "win32";

export type Env = Record<string, string | undefined>;

export interface RunOptions {
  cwd?: string;
  env?: Env;
  stdin?: string;
}

export interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
}

export const PRODUCT_ENV = {
  PLAYBOOK_REFINE_WRITE_GAP_MS: "0",
  PLAYBOOK_REFINE_ENGINE: "lexical",
  NODE_OPTIONS: `--import=${new URL("loopback-only.mjs", import.meta.url).href}`,
  ...(ON_WINDOWS && { PATHEXT: process.env.PATHEXT! }),
};

export const homeIn = (dir: string) => ({ HOME: dir, USERPROFILE: dir });

/**
 * Runs a program without the developer's tokens, keys or git settings. Asynchronous, because the
 * GitHub that the program talks to is served by this process.
 */
export function run(program: string, args: string[], { cwd, env, stdin }: RunOptions = {}): Promise<Finished> {
  const home = tempDir();
  const child = spawn(program, args, {
    cwd: cwd ?? home,
    env: { PATH: process.env.PATH, ...homeIn(home), GIT_CONFIG_NOSYSTEM: "1", ...PRODUCT_ENV, ...env },
  });
  onTestFinished(() => void child.kill());

  return new Promise((resolve, reject) => {
    const output = { stdout: "", stderr: "" };
    child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
    child.stdin.on("error", () => {}).end(stdin); // The program may exit without reading.
    child.on("error", reject).on("close", (code) => resolve({ code, ...output }));
  });
}
