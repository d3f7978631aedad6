import { maxBy } from "../../domain/collections.js";
import { FIXES, type Task } from "../../project/tasks.js";
import { CHORE_NAMES, stepsIn, type Tool, toolsNamedIn } from "../../project/tools.js";

const wordsOf = (name: string) =>
  name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);

/** It never ends, undoes something or reaches beyond the checkout, whatever else it does. */
const UNFIT = /^(?:watch|dev|serve|start|install|setup|clean|clear|deploy|publish|release|push|staged|prepare|docker)$/;
const isFit = ({ name }: Task) => !wordsOf(name).some((word) => UNFIT.test(word));

/** They say how or where a task runs, and not what for. */
const PLAIN = /^(?:fix|write|all|check|run|code|turbo)$/;
const ONLY_REPORTS = /check|verify|\bci\b|diff/i;

const GENERATES = /^(?:gen|generate|codegen|regen|regenerate|sync)$/;

export interface Checker extends Task {
  /** It runs the tool on the way to something else, so it can stand for the chore but is not the command to give. */
  isIncidental: boolean;
  onlyReports: boolean;
}

/**
 * The tasks that see to a check in a language, the best first: one that is named for it over one that does it among other
 * things, and one that fixes over one that reports.
 */
export function tasksForCheck(chore: Tool["chore"], language: string, tasks: readonly Task[]): Checker[] {
  // A build tidies only what it writes, but it may be the one way to check types.
  const buildChecks =
    chore === "types" &&
    !tasks.some(({ name, isBuiltIn }) => !isBuiltIn && wordsOf(name).some((word) => CHORE_NAMES.types.test(word)));
  const scored = tasks.filter(isFit).flatMap((task) => {
    const words = wordsOf(task.name);
    if (!buildChecks && words.some((word) => word === "build" || GENERATES.test(word))) return [];
    const tools = toolsNamedIn(task.body);
    const isNamed = words.some((word) => CHORE_NAMES[chore].test(word));
    const runsIt = tools.some((tool) => tool.chore === chore && tool.language === language);
    // What a task runs may be hidden in another file. Then its name must do.
    const mayRunIt =
      isNamed && !tools.length && (language === "js" || !/^(?:npm|pnpm|yarn|bun) /.test(task.spellings[0] ?? ""));
    const qualifiers = words.filter(
      (word) => ![...Object.values(CHORE_NAMES), PLAIN].some((each) => each.test(word)),
    ).length;
    if (!runsIt && !(mayRunIt && !qualifiers)) return [];
    const doesMore = stepsIn(task.body).some((step) => step && !toolsNamedIn(step).length);
    const isIncidental = !isNamed && !task.isBuiltIn && qualifiers > 0 && doesMore;
    const fixes = words.includes("fix") || FIXES.test(task.body);
    const onlyReports = chore === "format" && ONLY_REPORTS.test(task.name + (fixes ? "" : task.body));
    const score = 4 * +isNamed - 2 * qualifiers - 6 * +!!task.isBuiltIn + +fixes - 2 * +onlyReports - words.length / 10;
    return { ...task, isIncidental, onlyReports, score };
  });
  return scored.sort((a, b) => +a.isIncidental - +b.isIncidental || b.score - a.score);
}

/** A task that writes files from others. `topic` is what messages call those files. */
export interface Generator {
  task: Task;
  topic?: RegExp;
}

export function generatorsAmong(tasks: readonly Task[]): Generator[] {
  return tasks.filter(isFit).flatMap((task) => {
    const words = wordsOf(task.name);
    const isGenerator = words.some((word) => GENERATES.test(word)) || task.body.includes('"generates":');
    if (!isGenerator || ONLY_REPORTS.test(task.name)) return [];
    const topics = words
      .filter((word) => !GENERATES.test(word) && word !== "all")
      .map((word) => word.replace(/s$/, ""));
    return { task, topic: topics.length ? new RegExp(`\\b${topics.join("s?[ -]")}s?\\b`) : undefined };
  });
}

const RECORDS = /snap|golden|cassette|record|bless|\bvcr/i;
const UPDATES = /update|accept|record|bless|regen| -u\b/i;

/** The task that writes the recorded output in `folder`: the one that names it, or else the only kind there is. */
export function taskForSnapshots(folder: string, tasks: readonly Task[]): Task | undefined {
  const able = tasks.filter(isFit).filter(({ name, body, isBuiltIn }) => {
    const text = `${name} ${body}`;
    return !isBuiltIn && UPDATES.test(text) && (RECORDS.test(name) || (/test/.test(name) && UPDATES.test(name)));
  });
  const naming = able.filter(({ body }) =>
    body
      .match(/\w[\w-]*(?:\/[\w-]+)+/g)
      ?.some((path) => `${path}/`.startsWith(folder) || folder.startsWith(`${path}/`)),
  );
  // One that names only other folders writes other files.
  const general = able.filter(({ body }) => !/\w\/\w/.test(body));
  return naming[0] ?? maxBy(general, ({ name }) => -name.length);
}
