import { homedir, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { CHECKS_FILE } from "../domain/check.js";
import { InputError } from "../domain/errors.js";
import { insideRepository, OWN_LAYOUT, TEAM_LAYOUT } from "../domain/paths.js";
import { pathFrom, realPath, statOf } from "../files/inside.js";
import { git, type Repo } from "../git/run.js";
import { openWorktree } from "../git/worktree.js";
import { SETTINGS_FILES } from "../settings/resolve.js";
import { logFinder } from "../sources/logs/discovery.js";
import type { Options } from "./options.js";

export interface Root extends Repo {
  /** Where logs, settings and state are found. */
  dir: string;
  /** The path of `dir` from the top of its git repository; empty at the top, and without git. */
  prefix: string;
  /** Where the caller stands. Paths that the caller gives start here. */
  start: string;
}

/** What makes a folder a project of its own. An `AGENTS.md` or a lessons file does not: any package may have one. */
export const PROJECT_SIGNS = [
  ...[OWN_LAYOUT, TEAM_LAYOUT].flatMap(({ state, log, bank }) => [state, log, bank]),
  ...SETTINGS_FILES,
  CHECKS_FILE,
  "agents/state/rotation.json",
  ".squad/agents",
  ".ai-team/agents",
];

/** The nearest folder, from the caller's upwards, that is a project of its own; else the top of the repository. */
export async function findRoot(options: Options): Promise<Root> {
  const { env = {} } = options;
  const start = resolve(options.cwd ?? ".", options.dir ?? ".");
  const real = realPath(start);
  if (!statOf(real)?.isDirectory()) throw new InputError(`${start} is not a folder. Pass a repository's root to -C.`);
  if (statOf(join(real, ".git"))) return { dir: start, env, prefix: "", start };

  const here = { dir: real, env };
  const top = await topOf(here);
  const named = options.dir !== undefined && (await hasOwnSources(here, options));
  const found = named ? real : ((await nearestProject(here, top)) ?? top ?? real);
  return { dir: found === real ? start : found, env, prefix: top === undefined ? "" : pathFrom(top, found), start };
}

function topOf(here: Repo): Promise<string | undefined> {
  return git(here, ["rev-parse", "--show-toplevel"]).then(
    (output) => realPath(output.toString().replace(/\r?\n$/, "")),
    () => undefined,
  );
}

/** A folder that the caller names needs less to stand alone: any log, or the settings file that is named with it. */
async function hasOwnSources(here: Repo, { config, settings }: Options): Promise<boolean> {
  const file = config === undefined ? undefined : resolve(here.dir, config);
  if (file !== undefined && insideRepository(pathFrom(here.dir, file)) !== undefined && statOf(file)) return true;
  const finder = logFinder({ sources: settings?.sources ?? [], exclude: [] });
  const { paths } = await openWorktree(here, finder.namesFolder);
  return [...paths].some((path) => finder.logAt(path));
}

async function nearestProject({ dir: start, env }: Repo, top: string | undefined): Promise<string | undefined> {
  // Without git nothing marks the top, and a stray log in a folder that all projects share must not capture them.
  const limits = top === undefined ? [homedir(), tmpdir()].map(realPath) : [top];
  for (let dir = start; !limits.includes(dir) && dir !== dirname(dir); dir = dirname(dir)) {
    if ([".git", ...PROJECT_SIGNS].some((sign) => statOf(join(dir, sign)))) return dir;
    // A sparse checkout may have left the signs out.
    if (top !== undefined && (await git({ dir, env }, ["ls-files", "--", ...PROJECT_SIGNS])).length) return dir;
  }
  return undefined;
}
