import { posix } from "node:path";
import { braceExpand } from "minimatch";
import { memoize, unique } from "../../domain/collections.js";
import { InputError } from "../../domain/errors.js";
import { insideRepository, OWN_LAYOUT, playbookPathsOf, TEAM_LAYOUT } from "../../domain/paths.js";
import { DEFAULT_ROLE } from "../../domain/reflection.js";
import type { NamedLog, Settings } from "../../settings/schema.js";
import { essenceOf } from "../../text/tokens.js";
import type { LogFormat, Reader } from "./format.js";
import { shipsWithTool } from "./formats/homes.js";
import { FORMATS, readNamed } from "./formats/index.js";
import { matcher, placesOf } from "./places.js";

export interface Log {
  path: string;
  format: string;
  read: Reader;
  /** Whether `sources` in the settings names it. */
  isNamed: boolean;
  /** Set by the settings, over the entry's own. */
  role?: string;
  /** For entries that name no role. */
  fallbackRole: string;
  fields?: NamedLog["fields"];
}

export interface LogFinder {
  logAt(path: string): Log | undefined;
  /** Changes whenever the same file would be read differently. */
  identity(): unknown;
  /** Whether an ignored folder is worth a walk. */
  namesFolder: (folder: string) => boolean;
}

const OUR_OUTPUT = new Set([TEAM_LAYOUT, OWN_LAYOUT].flatMap(({ state, bank, changelog }) => [state, bank, changelog]));
export const NOT_THIS_PROJECT =
  /(^|\/)(node_modules|vendor|third_party|(__)?fixtures(__)?|testdata|templates?|examples?|assets)\//i;

const AGENTS_FOLDER = /(^|\/)(\.?ralph[^/]*|tasks|\.(jules|learnings|forged?|claude|codex|cursor|agents?))$/i;

type FinderSettings = Pick<Settings, "sources" | "exclude"> & Partial<Pick<Settings, "playbooks">>;

/** A named file's name is mostly a topic. It is a role if that role has a playbook. */
function roleOfNamed(path: string, { playbooks = {} }: FinderSettings, paths: ReadonlySet<string>): string {
  const { name } = posix.parse(path);
  const isConfigured = Object.keys(playbooks).some((role) => essenceOf(role) === essenceOf(name));
  return isConfigured || [name, name.toLowerCase()].flatMap(playbookPathsOf).some((each) => paths.has(each))
    ? name
    : DEFAULT_ROLE;
}

/** `paths`, the repository's, matter only to the roles of named files. */
export function logFinder(settings: FinderSettings, paths: ReadonlySet<string> = new Set()): LogFinder {
  const { exclude } = settings;
  const sources = settings.sources.filter(({ format }) => format === undefined);
  const named = sources.map((source) => ({ source, glob: matcher(sourceGlob(source)) }));
  const places = placesOf(FORMATS);
  const excluded = [...exclude, ...settings.sources.filter(({ format }) => format).map(sourceGlob)].map(matcher);
  const anchored = settings.sources
    .flatMap((source) => braceExpand(sourceGlob(source)))
    .filter((glob) => !glob.startsWith("**"))
    .map(matcher);
  const sourceAt = (path: string) => named.find(({ glob }) => glob.match(path))?.source;

  const logAt = memoize((path: string): Log | undefined => {
    if (OUR_OUTPUT.has(path) || path.startsWith(".github/playbook-refine")) return undefined;
    const source = sourceAt(path);
    if (!source && !/\.(jsonl?|mdc?|txt|ya?ml|db)$/i.test(path)) return undefined;
    const format = places.formatAt(path);
    if (!source && (!format || NOT_THIS_PROJECT.test(path) || shipsWithTool(path))) return undefined;
    if (excluded.some((glob) => glob.match(path))) return undefined;
    return {
      path,
      format: format?.name ?? "source",
      read: readerOf(format, source),
      isNamed: source !== undefined,
      role: source?.role,
      fallbackRole: format ? (format.roleOf?.(path) ?? DEFAULT_ROLE) : roleOfNamed(path, settings, paths),
      fields: source?.fields,
    };
  });
  return {
    identity: () => [
      sources,
      exclude,
      sources.length &&
        unique([...paths].flatMap((path) => (sourceAt(path) ? roleOfNamed(path, settings, paths) : []))).sort(),
    ],
    logAt: (path) => (places.mayHold(path) || sourceAt(path) ? logAt(path) : undefined),
    namesFolder: (folder) =>
      AGENTS_FOLDER.test(folder) || places.leadsTo(folder) || anchored.some((glob) => glob.match(folder, true)),
  };
}

/** A file that the settings name is a log, even if it is not of the kind that its place suggests. */
function readerOf(format: LogFormat | undefined, source: NamedLog | undefined): Reader {
  if (!format) return readNamed;
  const { admits, read } = format;
  if (!admits) return read;
  return (text, context) => {
    if (admits(text)) return read(text, context);
    return source ? readNamed(text, context) : [];
  };
}

function sourceGlob({ path }: NamedLog): string {
  const glob = insideRepository(path);
  if (glob === undefined) {
    throw new InputError(
      `Bad settings: the source "${path}" lies outside the repository. Give a glob from its root, with forward slashes.`,
    );
  }
  return glob.endsWith("/") ? `${glob}**` : glob;
}

export function matchesSource(source: NamedLog, paths: readonly string[]): boolean {
  const glob = matcher(sourceGlob(source));
  return paths.some((path) => glob.match(path));
}
