import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { State } from "../domain/amendment.js";
import { InputError } from "../domain/errors.js";
import type { FileTree } from "../domain/files.js";
import { type Logger, recordingLogger, silentLogger } from "../domain/logger.js";
import { type Layout, layoutOf } from "../domain/paths.js";
import { checkedOut, openWorktree, type Worktree } from "../git/worktree.js";
import { explained } from "../github/errors.js";
import type { Host, Snapshot } from "../hosts/host.js";
import { localHost } from "../hosts/local/index.js";
import { resolveSettings, SETTINGS_FILES, type SettingsLayers } from "../settings/resolve.js";
import type { Settings } from "../settings/schema.js";
import { logFinder } from "../sources/logs/discovery.js";
import { parseState } from "../state/file.js";
import { plainText } from "../text/encoding.js";
import { type Logs, type LogUse, readLogs } from "./evidence.js";
import { meaningsOf } from "./given-paths.js";
import type { Options } from "./options.js";
import { findRoot, type Root } from "./root.js";

export interface Loaded extends Snapshot {
  layout: Layout;
  state: State;
  settings: Settings;
}

/** One command's access to a repository. */
export interface Session extends Root {
  options: Options;
  now: Date;
  logger: Logger & { warnings: string[] };
  host: Host;
  /** The state and the settings, read anew at each call. */
  load(): Promise<Loaded>;
  /** The settings alone, for commands that work even if the state is damaged. */
  settings(): Promise<Settings>;
  /** Read once for each use. Unless that is `local`, a log that git ignores is read only if `sources` names it. */
  logs(settings: Settings, use?: LogUse): Promise<Logs>;
  worktree: Worktree;
}

/** Runs a command. Whatever GitHub refuses comes out as an error that names the fix. */
export async function inSession<T>(options: Options, command: (session: Session) => Promise<T>): Promise<T> {
  try {
    return await command(await openSession(options));
  } catch (error) {
    throw explained(error);
  }
}

async function openSession(options: Options): Promise<Session> {
  const root = await findRoot(options);
  const { dir, prefix } = root;
  if (options.github && prefix) {
    throw new InputError(
      `${prefix} has logs, settings or state of its own, but on GitHub only a whole repository can be worked on. Leave out --repo, or pass the repository's root to -C.`,
    );
  }
  const logger = recordingLogger(options.logger ?? silentLogger);
  const list = (settings: Pick<Settings, "sources" | "exclude">) => openWorktree(dir, logFinder(settings).namesFolder);
  const worktree = await list({ sources: [], exclude: [] });
  const host = options.github
    ? await (await import("../hosts/github/index.js")).githubHost(options.github, checkedOut(worktree), logger)
    : localHost(dir, prefix, async (again) => (again ? list({ sources: [], exclude: [] }) : worktree));
  const logs: Partial<Record<LogUse, Promise<Logs>>> = {};

  return {
    ...root,
    options,
    now: options.now ?? new Date(),
    logger,
    host,
    worktree,
    async load() {
      warnOfAbsentDatabases(worktree, logger);
      const files = await host.load();
      const layout = layoutOf(files.stateTree.paths);
      const state = parseState(await files.stateTree.read(layout.state), layout.state);
      const stateConfig = { path: layout.state, value: state.stored.config };
      const file = await settingsFile(root, options.config, [files.tree, worktree]);
      return { ...files, layout, state, settings: resolveSettings({ stateConfig, file, overrides: options.settings }) };
    },
    settings: async () =>
      resolveSettings({ file: await settingsFile(root, options.config, [worktree]), overrides: options.settings }),
    logs(settings, use = "published") {
      const read = async () =>
        readLogs(
          { ...root, worktree: settings.sources.length ? await list(settings) : worktree, settings, logger },
          use,
        );
      return (logs[use] ??= read());
    },
  };
}

/** SQLite opens only a real file, so this is the one kind of log that cannot be read from git. */
function warnOfAbsentDatabases({ absent }: Worktree, logger: Logger): void {
  for (const path of [...absent].filter((each) => /(^|\/)forged\.db$/i.test(each)))
    logger.warn(`${path} was skipped: it is not checked out. Add its folder with "git sparse-checkout add".`);
}

async function settingsFile(root: Root, named: string | undefined, trees: FileTree[]): Promise<SettingsLayers["file"]> {
  const paths = named === undefined ? SETTINGS_FILES : meaningsOf(root, named);
  for (const tree of trees) {
    const path = paths.find((each) => tree.paths.has(each) && !tree.links.has(each));
    const content = path && (await tree.read(path));
    if (content) return { path, text: plainText(content) };
  }
  for (const path of paths) {
    const content = await readFile(resolve(root.dir, path)).catch(() => undefined);
    if (content) return { path: named ?? path, text: plainText(content) };
  }
  if (named === undefined || SETTINGS_FILES.includes(named)) return undefined;
  throw new InputError(`The settings file ${named} does not exist. Create it, or leave the option out.`);
}
