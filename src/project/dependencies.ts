import { parse as parseToml } from "smol-toml";
import { tableIn, tableOf } from "./commands.js";

const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].flatMap(([, name]) => name ?? []);

/** `requests[socks]>=2` names `requests`. */
const requirementIn = (line: unknown) => (typeof line === "string" ? (/^[\w.-]+/.exec(line.trim()) ?? []) : []);

const LISTS = /dependenc|^require(?:-dev)?$/i;

/** Under any key that speaks of dependencies, however deep: a table's keys, and the requirements in a list. */
function declaredIn(value: unknown, isInside = false): string[] {
  if (Array.isArray(value)) return isInside ? value.flatMap(requirementIn) : [];
  return Object.entries(tableOf(value)).flatMap(([key, inner]) =>
    isInside && !Array.isArray(inner) ? [key] : declaredIn(inner, isInside || LISTS.test(key)),
  );
}

const MANIFESTS: [RegExp, (text: string) => string[]][] = [
  [/(?:^|\/)(?:package|composer)\.json$/, (text) => declaredIn(tableIn(text, JSON.parse))],
  [/(?:^|\/)(?:Cargo|pyproject)\.toml$/, (text) => declaredIn(tableIn(text, parseToml))],
  [/(?:^|\/)requirements[^/]*\.txt$/, (text) => text.split("\n").flatMap(requirementIn)],
  [/(?:^|\/)Gemfile$/, (text) => captures(text, /^\s*gem ["']([^"']+)/gm)],
  [/\.(?:[cf]sproj|props)$/, (text) => captures(text, /<Package(?:Reference|Version) Include="([^"]+)/g)],
  [/(?:^|\/)pom\.xml$/, (text) => captures(text, /<artifactId>([^<]+)/g)],
  [/\.gradle(?:\.kts)?$/, (text) => captures(text, /["'][\w.-]+:([\w.-]+)[:"']/g)],
  [
    /(?:^|\/)go\.mod$/,
    (text) =>
      captures(text, /^(?:require |\t)(\S+) v\S+$/gm).flatMap((path) => [
        path,
        path.replace(/\/v\d+$/, "").replace(/.*\//, ""),
      ]),
  ],
];

export const declaresDependencies = (path: string): boolean => MANIFESTS.some(([files]) => files.test(path));

/** The packages that a manifest asks for, in lower case. A Go module also goes by its last part. */
export const dependenciesIn = (path: string, text: string): string[] =>
  MANIFESTS.flatMap(([files, read]) => (files.test(path) ? read(text) : [])).map((name) => name.toLowerCase());
