import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import { type Env, PROJECT_ROOT, run } from "../support/process.js";
import { Repo } from "../support/repo.js";

/** Runs a command that must succeed, and gives its JSON. */
export type Cli = (repo: Repo, args: string[], env?: Env) => Promise<any>;

function cliIn(root: string): Cli {
  return async (repo, args, env) => {
    const command = [join(root, "dist/cli.js"), "-C", repo.dir, "--json", ...args];
    const { code, stdout, stderr } = await run(process.execPath, command, { env });
    expect(code, `${args.join(" ")}: ${stderr}`).toBe(0);
    return JSON.parse(stdout);
  };
}

export const current = cliIn(PROJECT_ROOT);

function archiveOf(commit: string): Buffer {
  try {
    const args = ["archive", commit, "dist", "templates", "action.yml", "package.json"];
    return execFileSync("git", args, { cwd: PROJECT_ROOT, stdio: "pipe", maxBuffer: Infinity });
  } catch (cause) {
    const fix = 'Run "git fetch --unshallow", or set "fetch-depth: 0" on actions/checkout';
    throw new Error(`These tests need commit ${commit}, and git cannot read it here. ${fix}.`, { cause });
  }
}

/** A release's own bundle, unpacked for as long as the calling file's tests run. */
export function release(commit: string): Cli {
  const root = mkdtempSync(join(tmpdir(), "playbook-refine-release-"));
  beforeAll(() => void execFileSync("tar", ["-xf", "-", "-C", root], { input: archiveOf(commit) }));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return cliIn(root);
}

export const firstRelease = (): Cli => release("136f433ed8e7a31f536cba7179dbb44b821b75b7");

export function copyOf(repo: Repo): Repo {
  const copy = new Repo();
  cpSync(repo.dir, copy.dir, { recursive: true });
  return copy;
}

export const FEEDBACK = JSON.stringify([
  {
    source: "guard",
    stage: "DESIGN",
    severity: "blocking",
    critique: "Missing error handling for the payment call",
    suggestion: "Add explicit error cases for each external call",
  },
]);
