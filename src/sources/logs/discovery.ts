import { posix } from "node:path";
import { braceExpand, Minimatch } from "minimatch";
import { memoize } from "../../domain/collections.js";
import { InputError } from "../../domain/errors.js";
import { insideRepository, OWN_LAYOUT, TEAM_LAYOUT } from "../../domain/paths.js";
import { DEFAULT_ROLE } from "../../domain/reflection.js";
import type { NamedLog, Settings } from "../../settings/schema.js";
import type { Reader } from "./format.js";
import { FORMATS, readByExtension } from "./formats/index.js";

export interface Log {
  path: string;
  format: string;
  read: Reader;
  /** Set by the settings, over the entry's own. */
  role?: string;
  /** For entries that name no role. */
  fallbackRole: string;
  fields?: NamedLog["fields"];
}

export interface LogFinder {
  /** For git, which finds the logs that no longer exist. */
  globs: string[];
  logAt(path: string): Log | undefined;
  /** Whether an ignored folder is worth a walk. */
  namesFolder: (folder: string) => boolean;
}

const OUR_OUTPUT = new Set([TEAM_LAYOUT, OWN_LAYOUT].flatMap(({ state, bank, changelog }) => [state, bank, changelog]));
const NOT_THIS_PROJECT =
  /(^|\/)(node_modules|vendor|third_party|(__)?fixtures(__)?|testdata|templates?|examples?|assets)\//i;

const AGENTS_FOLDER = /(^|\/)(\.?ralph[^/]*|tasks|\.(jules|learnings|forged?|claude|codex|cursor|agents?))$/i;

const matcher = (glob: string) => new Minimatch(glob, { dot: true, nocase: true, nonegate: true, nocomment: true });

export function logFinder({ sources, exclude }: Pick<Settings, "sources" | "exclude">): LogFinder {
  const named = sources.map((source) => ({ source, glob: matcher(sourceGlob(source)) }));
  const known = FORMATS.map((format) => ({ format, globs: format.globs.map(matcher) }));
  const excluded = exclude.map(matcher);
  const globs = [
    ...sources.flatMap((source) => braceExpand(sourceGlob(source))),
    ...FORMATS.flatMap((format) => format.globs),
  ];
  const anchored = globs.filter((glob) => !glob.startsWith("**")).map(matcher);

  const logAt = memoize((path: string): Log | undefined => {
    if (OUR_OUTPUT.has(path) || path.startsWith(".github/playbook-refine")) return undefined;
    const source = named.find(({ glob }) => glob.match(path))?.source;
    if (!source && !/\.(jsonl?|mdc?|txt|ya?ml|db)$/i.test(path)) return undefined;
    const format = known.find((each) => each.globs.some((glob) => glob.match(path)))?.format;
    if (!source && (!format || NOT_THIS_PROJECT.test(path))) return undefined;
    if (excluded.some((glob) => glob.match(path))) return undefined;
    return {
      path,
      format: format?.name ?? "source",
      read: format?.read ?? readByExtension,
      role: source?.role,
      fallbackRole: format ? (format.roleOf?.(path) ?? DEFAULT_ROLE) : posix.parse(path).name,
      fields: source?.fields,
    };
  });
  return {
    globs,
    logAt,
    namesFolder: (folder) => AGENTS_FOLDER.test(folder) || anchored.some((glob) => glob.match(folder, true)),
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
