import { posix } from "node:path";
import { unique } from "../domain/collections.js";
import { commandsIn, type DefinedCommand, definesCommands } from "./commands.js";
import { TOOLS } from "./tools.js";

/** A repository's files, with the text of those that say how it is worked on. */
export interface Project {
  paths: ReadonlySet<string>;
  texts: ReadonlyMap<string, string>;
}

/** Something that a contributor can run at the root. */
export interface Task {
  name: string;
  /** How to type it, the usual way first. */
  spellings: string[];
  /** What it runs, with what the tasks that it calls run. */
  body: string;
  /** A language's own tool, for which the repository defines nothing. */
  isBuiltIn?: boolean;
}

const SCRIPT = /^(?:scripts?|bin|hack|tools)\/[\w-]+(?:\.sh)?$/;
const SETTINGS = /^(?:pyproject\.toml|\.?ruff\.toml|\.golangci\.\w+|build\.gradle(?:\.kts)?)$/;
export const HOOKS = /^(?:\.pre-commit-config\.yaml|\.?lefthook\.ya?ml|\.(?:husky|githooks)\/pre-(?:commit|push))$/;
export const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;

const isRootManifest = (path: string) => definesCommands(path) && /^(?:[^/]+$|\.?mise|\.config\/mise)/.test(path);

export const describesProject = (path: string): boolean =>
  isRootManifest(path) || [SCRIPT, SETTINGS, HOOKS, WORKFLOW].some((pattern) => pattern.test(path));

export function packageManagerOf({ paths, texts }: Project): string {
  const named = /"packageManager": *"(npm|pnpm|yarn|bun)@/.exec(texts.get("package.json") ?? "")?.[1];
  const locks = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun" };
  return named ?? Object.entries(locks).find(([lock]) => paths.has(lock))?.[1] ?? "npm";
}

function spellingsOf({ runner, name }: DefinedCommand, manager: string, project: Project): string[] {
  if (runner === "poe") return inEnvironment(`poe ${name}`, project);
  if (runner === "mise") return [`mise run ${name}`, `mise ${name}`];
  if (runner !== "script") return [`${runner} ${name}`];
  const usual = manager === "npm" || manager === "bun" ? `${manager} run` : manager;
  return unique([usual, `${manager} run`, manager, "npm run"]).map((prefix) => `${prefix} ${name}`);
}

const LONGEST_BODY = 4000;

/** A comment may still name a tool that was given up. */
const withoutComments = (text = "") => text.replace(/(?:^[ \t]*(?:#|\/\/)| # ).*/gm, "");

function definedTasks(project: Project): Task[] {
  const manager = packageManagerOf(project);
  const defined = [...project.texts].flatMap(([path, text]) => (isRootManifest(path) ? commandsIn(path, text) : []));
  const bodies = new Map(defined.map(({ runner, name, body }) => [`${runner} ${name}`, body.slice(0, LONGEST_BODY)]));
  // A name that starts with an underscore is only for other tasks to call.
  return defined
    .filter(({ name }) => /^(?!_)\w[\w:.-]{0,60}$/.test(name))
    .map((command) => {
      const own = command.body.slice(0, LONGEST_BODY);
      const called = unique(own.match(/[\w:.-]+/g) ?? []).flatMap(
        (word) => bodies.get(`${command.runner} ${word}`) ?? [],
      );
      return {
        name: command.name,
        spellings: spellingsOf(command, manager, project),
        body: [own, ...called].join("\n"),
      };
    });
}

const scriptTasks = ({ texts }: Project): Task[] =>
  [...texts]
    .filter(([path]) => SCRIPT.test(path))
    .map(([path, text]) => ({
      name: posix.parse(path).name,
      spellings: [path, `./${path}`],
      body: withoutComments(text.slice(0, LONGEST_BODY)),
    }));

/** Python's tools run in the project's environment. */
function inEnvironment(command: string, { paths }: Project): string[] {
  const runner = ["uv", "poetry"].find((name) => paths.has(`${name}.lock`));
  return runner ? [`${runner} run ${command}`, command] : [command];
}

function builtInTasks(project: Project): Task[] {
  const atRoot = [...project.paths].filter((path) => !path.includes("/"));
  const tools = TOOLS.flatMap(({ own, chore, language }) => {
    const shows = (path: string) =>
      own?.file.test(path) && (own.says?.test(withoutComments(project.texts.get(path))) ?? true);
    if (!own || !atRoot.some(shows)) return [];
    const spellings = language === "python" ? inEnvironment(own.command, project) : [own.command];
    return { name: chore, spellings, body: own.command, isBuiltIn: true };
  });
  const hooks = project.texts.get(".pre-commit-config.yaml");
  if (hooks === undefined) return tools;
  const spellings = ["pre-commit run --all-files", "prek run --all-files"];
  return [...tools, { name: "pre-commit", spellings, body: withoutComments(hooks), isBuiltIn: true }];
}

/** What the repository defines, and then what its languages bring. */
export const tasksOf = (project: Project): Task[] => [
  ...definedTasks(project),
  ...scriptTasks(project),
  ...builtInTasks(project),
];
