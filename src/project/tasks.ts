import { posix } from "node:path";
import { groupBy, unique } from "../domain/collections.js";
import { commandsIn, type DefinedCommand, definesCommands } from "./commands.js";
import { choreOf, stepsIn, type Tool, TOOLS, toolsRunBy } from "./tools.js";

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

const SCRIPT = /^(?:[sS]cripts?|bin|hack|tools)\/[\w-]+(?:\.sh)?$/;
const SETTINGS = /^(?:pyproject\.toml|\.?ruff\.toml|\.golangci\.\w+|build\.gradle(?:\.kts)?)$/;
export const FIXES = /--(?:write|fix|apply)\b| -[wa]\b/;
export const HOOKS = /^(?:\.pre-commit-config\.yaml|\.?lefthook\.ya?ml|\.(?:husky|githooks)\/pre-(?:commit|push))$/;
export const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;

const isRootManifest = (path: string) => definesCommands(path) && /^(?:[^/]+$|\.?mise|\.config\/mise)/.test(path);

/** A task at the root may hand its work to these. */
const PACKAGE = /^(?:\w[\w-]*\/){1,2}package\.json$/;

export const describesProject = (path: string): boolean =>
  isRootManifest(path) || [SCRIPT, PACKAGE, SETTINGS, HOOKS, WORKFLOW].some((pattern) => pattern.test(path));

export function packageManagerOf({ paths, texts }: Project): string {
  const named = /"packageManager": *"(npm|pnpm|yarn|bun)@/.exec(texts.get("package.json") ?? "")?.[1];
  const locks = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun" };
  return named ?? Object.entries(locks).find(([lock]) => paths.has(lock))?.[1] ?? "npm";
}

function spellingsOf({ runner, name }: DefinedCommand, manager: string, project: Project): string[] {
  if (runner === "poe") return inEnvironment(`poe ${name}`, project);
  if (runner === "mise") return [`mise run ${name}`, `mise ${name}`];
  if (runner === "composer") return [`composer ${name}`, `composer run ${name}`];
  if (runner !== "script") return [`${runner} ${name}`];
  const usual = manager === "npm" || manager === "bun" ? `${manager} run` : manager;
  return unique([usual, `${manager} run`, manager, "npm run"]).map((prefix) => `${prefix} ${name}`);
}

const LONGEST_BODY = 4000;
const MOST_CALLED = 30;

/** A comment may still name a tool that was given up. */
const withoutComments = (text = "") => text.replace(/(?:^[ \t]*(?:#|\/\/)| # ).*/gm, "");

/** In `ruff check` or `go build`, the second word is no task of the repository. */
const callsNoTask = (step: string) => /^@?(?:go|cargo|dotnet|git|echo) /.test(step) || toolsRunBy(step).length > 0;

const HANDS_ON = /\b(?:turbo|nx|lerna|cd|workspaces?)\b| --?(?:filter|F|r|recursive|prefix|cwd|dir|C)\b/;

/** What a command runs, and what the commands and scripts that it calls run, in turn. A build's checks are its own. */
function wholeBodyOf(command: DefinedCommand, defined: Defined, project: Project): string {
  const ownWords = (body = "") => withoutComments(body.slice(0, LONGEST_BODY));
  const bodies = new Set([ownWords(command.body)]);
  for (const body of bodies) {
    const steps = stepsIn(body).filter((step) => !callsNoTask(step));
    for (const word of steps.join(" ").match(/[\w:./-]+/g) ?? []) {
      const [path, key] = [word.replace(/^\.\//, ""), keyOf({ ...command, name: word })];
      if (SCRIPT.test(path)) bodies.add(ownWords(project.texts.get(path)));
      const called = (HANDS_ON.test(body) ? defined.inPackages.get(key) : undefined) ?? defined.atRoot.get(key) ?? [];
      if (!word.startsWith("build")) for (const each of called) bodies.add(ownWords(each.body));
    }
    if (bodies.size > MOST_CALLED) break;
  }
  return [...bodies].join("\n");
}

type Defined = Record<"atRoot" | "inPackages", ReadonlyMap<string, DefinedCommand[]>>;
const keyOf = ({ runner, name }: DefinedCommand) => `${runner} ${name}`;

function definedTasks(project: Project): Task[] {
  const manager = packageManagerOf(project);
  const definedIn = (isWanted: (path: string) => boolean) =>
    [...project.texts].flatMap(([path, text]) => (isWanted(path) ? commandsIn(path, text) : []));
  const [own, others] = [definedIn(isRootManifest), definedIn((path) => PACKAGE.test(path))];
  const defined = { atRoot: groupBy(own, keyOf), inPackages: groupBy(others, keyOf) };
  // A name that starts with an underscore is only for other tasks to call.
  return own
    .filter(({ name }) => /^(?!_)\w[\w:.-]{0,60}$/.test(name))
    .map((command) => ({
      name: command.name,
      spellings: spellingsOf(command, manager, project),
      body: wholeBodyOf(command, defined, project),
    }));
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

/** How the workflows run a checker at the root: its options and folders decide what it reports. */
function asInWorkflows(tool: Tool, { texts }: Project): string[] {
  const workflows = [...texts].filter(([path, text]) => WORKFLOW.test(path) && !text.includes("working-directory"));
  const steps = workflows.flatMap(([, text]) => text.match(/(?<=\brun: )[a-z][\w ./=+-]{0,90}$/gm) ?? []);
  return tool.chore === "format" ? [] : steps.filter((step) => toolsRunBy(step).includes(tool)).slice(0, 1);
}

function builtInTasks(project: Project): Task[] {
  const atRoot = [...project.paths].filter((path) => !path.includes("/"));
  const isWorkspace =
    atRoot.includes("pnpm-workspace.yaml") || !!project.texts.get("package.json")?.includes('"workspaces"');
  const tools = TOOLS.flatMap((tool) => {
    const { own, chore, language } = tool;
    const shows = (path: string) =>
      own?.file.test(path) && (own.says?.test(withoutComments(project.texts.get(path))) ?? true);
    // Each package of a workspace checks its types by its own settings.
    if (!own || !atRoot.some(shows) || (isWorkspace && choreOf(tool) === "types js")) return [];
    const usual = language === "python" ? inEnvironment(own.command, project) : [own.command];
    const spellings = [...(FIXES.test(own.command) ? [] : asInWorkflows(tool, project)), ...usual];
    return { name: chore, spellings, body: own.command, isBuiltIn: true };
  });
  const hooks = project.texts.get(".pre-commit-config.yaml");
  if (hooks === undefined) return tools;
  const spellings = ["pre-commit run --all-files", "prek run --all-files"];
  return [...tools, { name: "pre-commit", spellings, body: withoutComments(hooks), isBuiltIn: true }];
}

/** A linter, and the formatter that it runs too if its settings say so. */
const CARRIERS = [
  { linter: /\beslint\b/, file: /^package\.json$/, says: /"eslint-plugin-prettier"/, formatter: "prettier" },
  { linter: /\bgolangci/, file: /^\.golangci\./, says: /- (?:gofmt|gofumpt|goimports)\b/, formatter: "gofmt" },
];

/** What the repository defines, and then what its languages bring. */
export function tasksOf(project: Project): Task[] {
  const carriers = CARRIERS.filter(({ file, says }) =>
    [...project.texts].some(([path, text]) => file.test(path) && says.test(withoutComments(text))),
  );
  return [...definedTasks(project), ...scriptTasks(project), ...builtInTasks(project)].map((task) => {
    const carried = carriers.filter(({ linter }) => linter.test(task.body)).map(({ formatter }) => formatter);
    return { ...task, body: [task.body, ...carried].join("\n") };
  });
}
