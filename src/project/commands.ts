import { posix } from "node:path";
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import { isRecord } from "../domain/collections.js";

/** What runs a named command. `script` is any package manager that runs the scripts of a `package.json`. */
export type Runner = "script" | "make" | "just" | "task" | "mise" | "poe" | "composer" | "mix";

export interface DefinedCommand {
  runner: Runner;
  name: string;
  /** What it runs, as text. */
  body: string;
}

type Table = Record<string, unknown>;

/** A manifest that does not parse, as one in the past may not, defines nothing. */
export function tableIn(text: string, parse: (text: string) => unknown): Table {
  try {
    return tableOf(parse(text));
  } catch {
    return {};
  }
}

export const tableOf = (value: unknown): Table => (isRecord(value) ? value : {});

const yaml = (text: string): unknown => parseYaml(text, { logLevel: "silent", uniqueKeys: false });

/** A table of tasks, each under its name and its aliases. */
const tasksIn = (tasks: unknown): [string, string][] =>
  Object.entries(tableOf(tasks)).flatMap(([name, task]) => {
    const { alias, aliases } = tableOf(task);
    const body = typeof task === "string" ? task : JSON.stringify(task);
    return [name, alias, aliases]
      .flat()
      .flatMap((each): [string, string][] => (typeof each === "string" ? [[each, body]] : []));
  });

/** Lines at the margin that `head` matches, each with the indented lines under it. */
function recipesIn(text: string, head: RegExp): [string, string][] {
  return text.split(/\n(?=\S)/).flatMap((recipe) => {
    const [opening = "", names = ""] = head.exec(recipe.slice(0, 500)) ?? [];
    return (names.match(/[^\s,]+/g) ?? []).map((name): [string, string] => [name, recipe.slice(opening.length).trim()]);
  });
}

/** The aliases of a `mix.exs`, each a task of mix or a list of them. */
function aliasesIn(text: string): [string, string][] {
  const [, list = ""] = /defp? aliases\b([^]*?)\n {2}end/.exec(text) ?? [];
  return [...list.matchAll(/^ +"?([\w.]+)"?: (\[[^\]]*|".*)/gm)].map(([, name = "", steps = ""]) => [
    name,
    steps.replace(/"([^"]*)"/g, "mix $1\n"),
  ]);
}

const MANIFESTS: [Runner, RegExp, (text: string, path: string) => [name: string, body: string][]][] = [
  ["script", /(?:^|\/)package\.json$/, (text) => tasksIn(tableIn(text, JSON.parse).scripts)],
  ["composer", /(?:^|\/)composer\.json$/, (text) => tasksIn(tableIn(text, JSON.parse).scripts)],
  ["mix", /(?:^|\/)mix\.exs$/, aliasesIn],
  ["make", /(?:^|\/)(?:GNU)?makefile$|\.mk$/i, (text) => recipesIn(text, /^(\w[\w ./-]*)::?(?![:=])/)],
  [
    "just",
    /(?:^|\/)\.?justfile$|\.just$/i,
    (text) => [...recipesIn(text, /^@?([\w-]+)(?: [^:\n]*)?:(?!=)/), ...recipesIn(text, /^alias ([\w-]+) *:=/)],
  ],
  ["task", /(?:^|\/)taskfiles?[^/]*(?:\/[^/]+)?\.ya?ml$/i, (text) => tasksIn(tableIn(text, yaml).tasks)],
  ["mise", /(?:^|\/)\.?mise(?:\.\w+|\/config)?\.toml$/, (text) => tasksIn(tableIn(text, parseToml).tasks)],
  ["poe", /(?:^|\/)pyproject\.toml$/, (text) => tasksIn(tableOf(tableOf(tableIn(text, parseToml).tool).poe).tasks)],
  [
    "mise",
    /(?:^|\/)\.?mise[-/]tasks\/./,
    (text, path) => {
      const { dir, name } = posix.parse(path.replace(/^.*mise[-/]tasks\//, ""));
      return [[posix.join(dir, name === "_default" ? "" : name).replaceAll("/", ":"), text]];
    },
  ],
];

export const definesCommands = (path: string): boolean => MANIFESTS.some(([, files]) => files.test(path));

/** The scripts, targets and aliases that a file defines. */
export function commandsIn(path: string, text: string): DefinedCommand[] {
  return MANIFESTS.filter(([, files]) => files.test(path)).flatMap(([runner, , read]) =>
    read(text, path).map(([name, body]) => ({ runner, name, body })),
  );
}
