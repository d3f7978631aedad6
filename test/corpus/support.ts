import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "vitest";
import { runCli } from "../support/cli.js";
import { type Env, PROJECT_ROOT, run } from "../support/process.js";
import { Repo } from "../support/repo.js";
import { WITH_MODEL } from "../support/fetch-model.js";

export const CORPUS = join(PROJECT_ROOT, "../shared/corpus");

/** A clone of one of the real logs, and the CLI in it. */
export function openBundle(name: string, env: Env = WITH_MODEL) {
  const repo = new Repo();
  repo.git("clone", "--quiet", join(CORPUS, `${name}.bundle`), ".");
  const cli = async (...args: string[]) => {
    const { code, stderr, json } = await runCli(["-C", repo.dir, "--json", ...args], { env });
    if (code !== 0) throw new Error(stderr);
    return json;
  };
  return { repo, cli };
}

const MIRRORS = resolve(PROJECT_ROOT, process.env.MIRRORS ?? "../.mirror");

/** The keys name public repositories, which are no part of the corpus. */
export const hasMirrors = (keys: string) =>
  readdirSync(join(PROJECT_ROOT, "../shared/corpus/repos", keys)).every((key) =>
    existsSync(join(MIRRORS, key.replace(/\.json$/, ""), "repo")),
  );

export async function score(name: string) {
  const options = { cwd: PROJECT_ROOT, env: { MIRRORS, PLAYBOOK_REFINE_ENGINE: "lexical" } };
  const { stdout, stderr } = await run(process.execPath, [`../shared/tools/${name}.mjs`], options);
  console.log(stdout);
  return (pattern: RegExp) => Number(pattern.exec(stdout)?.[1] ?? expect.fail(stderr));
}
