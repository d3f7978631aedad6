import { join } from "node:path";
import { runCli } from "../support/cli.js";
import { type Env, PROJECT_ROOT } from "../support/process.js";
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
