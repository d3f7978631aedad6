import { homedir, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../domain/errors.js";
import { insideRepository, OWN_LAYOUT, TEAM_LAYOUT } from "../domain/paths.js";
import { pathFrom, realPath, statOf } from "../files/inside.js";
import { git } from "../git/run.js";
import { openWorktree } from "../git/worktree.js";
import { SETTINGS_FILES } from "../settings/resolve.js";
import { logFinder } from "../sources/logs/discovery.js";
import type { Options } from "./options.js";

export interface Root {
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
  "agents/state/rotation.json",
  ".squad/agents",
  ".ai-team/agents",
];

/** The nearest folder, from the caller's upwards, that is a project of its own; else the top of the repository. */
export async function findRoot(options: Options): Promise<Root> {
  const start = resolve(options.dir ?? ".");
  const real = realPath(start);
  if (!statOf(real)?.isDirectory()) throw new InputError(`${start} is not a folder. Pass a repository's root to -C.`);
  if (statOf(join(real, ".git"))) return { dir: start, prefix: "", start };

  const top = await topOf(real);
  const named = options.dir !== undefined && (await hasOwnSources(real, options));
  const found = named ? real : ((await nearestProject(real, top)) ?? top ?? real);
  return { dir: found === real ? start : found, prefix: top === undefined ? "" : pathFrom(top, found), start };
}

function topOf(folder: string): Promise<string | undefined> {
  return git(folder, ["rev-parse", "--show-toplevel"]).then(
    (output) => realPath(output.toString().replace(/\r?\n$/, "")),
    () => undefined,
  );
}

/** A folder that the caller names needs less to stand alone: any log, or the settings file that is named with it. */
async function hasOwnSources(folder: string, { config, settings }: Options): Promise<boolean> {
  const file = config === undefined ? undefined : resolve(folder, config);
  if (file !== undefined && insideRepository(pathFrom(folder, file)) !== undefined && statOf(file)) return true;
  const finder = logFinder({ sources: settings?.sources ?? [], exclude: [] });
  const { paths } = await openWorktree(folder, finder.namesFolder);
  return [...paths].some((path) => finder.logAt(path));
}

async function nearestProject(start: string, top: string | undefined): Promise<string | undefined> {
  // Without git nothing marks the top, and a stray log in a folder that all projects share must not capture them.
  const limits = top === undefined ? [homedir(), tmpdir()].map(realPath) : [top];
  for (let folder = start; !limits.includes(folder) && folder !== dirname(folder); folder = dirname(folder)) {
    if ([".git", ...PROJECT_SIGNS].some((sign) => statOf(join(folder, sign)))) return folder;
    // A sparse checkout may have left the signs out.
    if (top !== undefined && (await git(folder, ["ls-files", "--", ...PROJECT_SIGNS])).length) return folder;
  }
  return undefined;
}
