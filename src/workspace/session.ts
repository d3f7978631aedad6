import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { State } from "../domain/amendment.js";
import { once } from "../domain/collections.js";
import { InputError, messageOf } from "../domain/errors.js";
import type { FileTree } from "../domain/files.js";
import { type Logger, recordingLogger, silentLogger } from "../domain/logger.js";
import { type Layout, layoutOf } from "../domain/paths.js";
import { commitTree } from "../git/objects.js";
import { checkedOut, openWorktree, type Worktree } from "../git/worktree.js";
import { explained } from "../github/errors.js";
import type { Host, Snapshot } from "../hosts/host.js";
import { localHost } from "../hosts/local/index.js";
import { resolveSettings, SETTINGS_FILES, type SettingsLayers } from "../settings/resolve.js";
import { logFinder } from "../sources/logs/discovery.js";
import { learnedFrom } from "../sources/lookup.js";
import type { Reading } from "../sources/reading.js";
import { parseState } from "../state/file.js";
import { wholeText } from "../text/encoding.js";
import { cacheOf } from "./environment.js";
import { type Logs, type LogAccess, readAllSources, readLogs } from "./evidence.js";
import { meaningsOf } from "./given-paths.js";
import { type Models, openModels } from "./models.js";
import type { Options } from "./options.js";
import { findRoot, type Root } from "./root.js";

/** One command's access to a repository. */
export interface Session extends LogAccess {
  options: Options;
  now: Date;
  logger: Logger & { warnings: string[] };
  worktree: Worktree;
  isLog: (path: string) => boolean;
  /** Opened at first use, so that a fault in their set-up stops no command that needs none. */
  readonly models: Models;
  /** Read once. A log that git ignores is among them only if `sources` names it. */
  logs(): Promise<Logs>;
  /** Those with the other sources, read once. */
  allSources(): Promise<Reading>;
}

export interface Loaded extends Snapshot {
  layout: Layout;
  state: State;
}

/** The session of a command that needs the amendments. */
export interface StateSession extends Session {
  host: Host;
  /** As the command found it. `load` gives it as it is now. */
  loaded: Loaded;
}

/** Runs a command on the checkout's files. It does not read the state, and so works even if that is damaged. */
export function inCheckout<T>(given: Options, command: (session: Session) => Promise<T>): Promise<T> {
  const options = { ...given, github: undefined };
  return inRepository(options, async (opened) => {
    const file = await settingsFile(opened, options.config, [opened.worktree]);
    return command(await sessionOf(opened, { file }, given.github));
  });
}

/** As `inCheckout`, with the settings that a commit holds, whatever the checkout's own say. */
export function withSettingsOf<T>(
  commit: string,
  given: Options,
  command: (session: Session, tree: FileTree) => Promise<T>,
): Promise<T> {
  return inRepository({ ...given, github: undefined }, async (opened) => {
    const tree = await commitTree(opened, commit);
    const file = await settingsIn([tree], settingsPaths(opened, given.config));
    if (!file && given.config !== undefined && !SETTINGS_FILES.includes(given.config))
      opened.logger.warn(`${given.config} is not in ${commit.slice(0, 7)}, so the default settings apply.`);
    return command(await sessionOf(opened, { file }), tree);
  });
}

/** Runs a command with the state, from GitHub if the options name a repository there. */
export function inSession<T>(options: Options, command: (session: StateSession) => Promise<T>): Promise<T> {
  return inRepository(options, async (opened) => {
    const { worktree, logger } = opened;
    const host = options.github
      ? await (await import("../hosts/github/index.js")).githubHost(options.github, checkedOut(worktree), logger)
      : localHost(opened, async (again) => (again ? openWorktree(opened, NO_SOURCES.namesFolder) : worktree));
    warnOfAbsentDatabases(worktree, logger);
    const loaded = await load(host);
    const stateConfig = { path: loaded.layout.state, value: loaded.state.stored.config };
    const file = await settingsFile(opened, options.config, [loaded.tree, worktree]);
    return command(Object.assign(await sessionOf(opened, { stateConfig, file }), { host, loaded }));
  });
}

export async function load(host: Host): Promise<Loaded> {
  const files = await host.load();
  const layout = layoutOf(files.stateTree.paths);
  return { ...files, layout, state: parseState(await files.stateTree.read(layout.state), layout.state) };
}

/** The state as the checkout has it, for a command that can do without. */
export async function stateIfReadable(session: Session): Promise<State | undefined> {
  try {
    return (await load(localHost(session, () => Promise.resolve(session.worktree)))).state;
  } catch (error) {
    session.logger.warn(`The state was left out, and with it what was dismissed: ${messageOf(error)}`);
    return undefined;
  }
}

const NO_SOURCES = logFinder({ sources: [], exclude: [] });

type Opened = Root & Pick<Session, "options" | "logger" | "worktree">;

/** Whatever GitHub refuses comes out as an error that names the fix. */
async function inRepository<T>(options: Options, command: (opened: Opened) => Promise<T>): Promise<T> {
  const root = await findRoot(options);
  if (options.github && root.prefix) {
    throw new InputError(
      `${root.prefix} has logs, settings or state of its own, but on GitHub only a whole repository can be worked on. Leave out --repo, or pass the repository's root to -C.`,
    );
  }
  const logger = recordingLogger(options.logger ?? silentLogger);
  const worktree = await openWorktree(root, NO_SOURCES.namesFolder);
  return command({ ...root, options, logger, worktree }).catch((error: unknown) => {
    throw explained(error);
  });
}

async function sessionOf(opened: Opened, layers: SettingsLayers, github = opened.options.github): Promise<Session> {
  const { options, worktree } = opened;
  const settings = resolveSettings({ ...layers, overrides: options.settings });
  // Only the registry knows the names that `learnFrom` may hold.
  learnedFrom(settings);
  const finder = logFinder(settings);
  const logTree = settings.sources.length ? await openWorktree(opened, finder.namesFolder) : worktree;
  const access = { ...opened, settings, logTree, cache: cacheOf(options) };
  const models = once(() => openModels(access));
  const logs = once(() => readLogs(access, "published"));
  return {
    ...access,
    now: options.now ?? new Date(),
    isLog: (path) => finder.logAt(path) !== undefined,
    get models() {
      return models();
    },
    logs,
    allSources: once(async () => readAllSources(access, { ...options, github }, await logs(), !!models().chat)),
  };
}

/** SQLite opens only a real file, so this is the one kind of log that cannot be read from git. */
function warnOfAbsentDatabases({ absent }: Worktree, logger: Logger): void {
  for (const path of [...absent].filter((each) => /(^|\/)forged\.db$/i.test(each)))
    logger.warn(`${path} was skipped: it is not checked out. Add its folder with "git sparse-checkout add".`);
}

const settingsPaths = (root: Root, named: string | undefined) =>
  named === undefined ? SETTINGS_FILES : meaningsOf(root, named);

async function settingsIn(trees: FileTree[], paths: readonly string[]): Promise<SettingsLayers["file"]> {
  for (const tree of trees) {
    const path = paths.find((each) => tree.paths.has(each) && !tree.links.has(each));
    const content = path && (await tree.read(path));
    if (content) return { path, text: wholeText(content, path) };
  }
  return undefined;
}

async function settingsFile(root: Root, named: string | undefined, trees: FileTree[]): Promise<SettingsLayers["file"]> {
  const paths = settingsPaths(root, named);
  const file = await settingsIn(trees, paths);
  if (file) return file;
  for (const path of paths) {
    const content = await readFile(resolve(root.dir, path)).catch(() => undefined);
    if (content) return { path: named ?? path, text: wholeText(content, path) };
  }
  if (named === undefined || SETTINGS_FILES.includes(named)) return undefined;
  throw new InputError(`The settings file ${named} does not exist. Create it, or leave the option out.`);
}
