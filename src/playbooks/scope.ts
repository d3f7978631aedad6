import { Minimatch } from "minimatch";
import { frontMatterLines } from "../text/markdown.js";

/** A glob in a rule file's front matter, as it is written there. */
export interface ScopeGlob {
  glob: string;
  line: number;
}

export interface Scope {
  globs: ScopeGlob[];
  /** When an agent is given the file: in any case, for paths that match, or only if it or its user asks. */
  loaded: "always" | "by-glob" | "on-request";
  /** Whether `*.py` also matches in subfolders. */
  atAnyDepth: boolean;
}

type Setting = (key: string) => string | undefined;

interface Dialect {
  files: RegExp;
  key: string;
  atAnyDepth: boolean;
  loaded(hasGlobs: boolean, setting: Setting): Scope["loaded"];
}

const DIALECTS: Dialect[] = [
  {
    files: /(^|\/)\.cursor\/rules\/.+\.mdc$/i,
    key: "globs",
    atAnyDepth: true,
    loaded: (hasGlobs, setting) => (setting("alwaysApply") === "true" ? "always" : hasGlobs ? "by-glob" : "on-request"),
  },
  {
    files: /^\.github\/instructions\/.+\.instructions\.md$/,
    key: "applyTo",
    atAnyDepth: false,
    loaded: (hasGlobs) => (hasGlobs ? "by-glob" : "on-request"),
  },
  {
    files: /(^|\/)\.(claude\/rules|clinerules)\/.+\.md$/i,
    key: "paths",
    atAnyDepth: false,
    loaded: (hasGlobs) => (hasGlobs ? "by-glob" : "always"),
  },
  {
    files: /(^|\/)\.windsurf\/rules\/.+\.md$/i,
    key: "globs",
    atAnyDepth: true,
    loaded(hasGlobs, setting) {
      const trigger = setting("trigger") ?? (hasGlobs ? "glob" : "always_on");
      return trigger === "always_on" ? "always" : trigger === "glob" && hasGlobs ? "by-glob" : "on-request";
    },
  },
];

/** Where a rule file applies. Undefined for a kind of file that cannot be scoped. */
export function scopeOf(path: string, text: string): Scope | undefined {
  const dialect = DIALECTS.find(({ files }) => files.test(path));
  if (!dialect) return undefined;
  const lines = text.split("\n").slice(0, Math.max(0, frontMatterLines(text) - 1));
  const globs = valuesOf(dialect.key, lines).map(({ value, line }) => ({ glob: value, line }));
  const setting: Setting = (key) => valuesOf(key, lines)[0]?.value.toLowerCase();
  return { globs, loaded: dialect.loaded(globs.length > 0, setting), atAnyDepth: dialect.atAnyDepth };
}

/** A key's values, on its line or below it. No YAML parser will do: to one, `globs: *.py` is an unknown alias. */
function valuesOf(key: string, lines: readonly string[]): { value: string; line: number }[] {
  const start = lines.findIndex((line) => line.split(":", 1)[0]?.trimEnd() === key);
  if (start < 0) return [];
  const next = lines.findIndex((line, at) => at > start && /^\w/.test(line));
  return lines.slice(start, next < 0 ? undefined : next).flatMap((source, at) => {
    const written = at ? source.replace(/^\s*- /, "") : source.slice(source.indexOf(":") + 1);
    return itemsIn(written.replace(/(^|\s)#.*/s, "").trim()).map((value) => ({ value, line: start + at + 1 }));
  });
}

/** A comma parts two items, unless it is within braces. */
const ITEM = /(?:\{[^{}]*\}|[^,])+/g;
/** The brackets of a list, but not those of `[Mm]akefile` or `*.[ch]`. */
const LIST = /^\[(.*)\]$|^\[([^\]]*)$|^([^[]*)\]$/;
const NO_VALUE = /^(?:null|~|[|>][+-]?)?$/;

function itemsIn(written: string): string[] {
  const items = written.replace(LIST, "$1$2$3").match(ITEM) ?? [];
  return items.map((item) => item.trim().replace(/^["']|["']$/g, "")).filter((item) => !NO_VALUE.test(item));
}

const EVERYTHING = new Set(["**", "**/*"]);

/**
 * A scope's globs from the repository's root: undefined if it applies everywhere, and none if no path brings it in.
 * In a package, people write them from either root.
 */
export function globsFromRoot({ globs, loaded, atAnyDepth }: Scope, folder?: string): string[] | undefined {
  if (loaded !== "by-glob") return loaded === "always" ? undefined : [];
  const rooted = globs.flatMap(({ glob }) => {
    const sign = glob.startsWith("!") ? "!" : "";
    const body = glob.slice(sign.length);
    const path = atAnyDepth && !body.includes("/") ? `**/${body}` : body.replace(/^\.?\//, "").replace(/\/$/, "/**");
    return folder === undefined ? [sign + path] : [sign + path, sign + folder + path];
  });
  const isAll = rooted.some((glob) => EVERYTHING.has(glob)) && !rooted.some((glob) => glob.startsWith("!"));
  return isAll ? undefined : rooted;
}

/** Whether the globs take in a file. Of a folder, given with a final slash, they may take in only a part: undefined. */
export function matchesGlobs(globs: readonly string[], path: string): boolean | undefined {
  const isFolder = path.endsWith("/");
  const matches = (glob: string) =>
    new Minimatch(glob, { dot: true, nonegate: true, nocomment: true }).match(path.replace(/\/$/, ""), isFolder);
  const included = globs.filter((glob) => !glob.startsWith("!"));
  const excluded = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  if (included.length && !included.some(matches)) return false;
  if (!isFolder) return !excluded.some(matches);
  const isWhole = (glob: string) => path.startsWith(/^(.*\/)\*\*(?:\/\*)?$/.exec(glob)?.[1] ?? "\0");
  return (!excluded.length && included.some(isWhole)) || undefined;
}
