import { posix } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { cleanText } from "../../text/clean.js";

/** A step of a workflow that a contributor could run before pushing. */
export interface Check {
  workflow: string;
  /** The names that a run shows. A job's may go on with its matrix. */
  job: string;
  step: string;
  /** Whether another job has a step of that name, so that the job's name must decide. */
  isAmbiguous: boolean;
  command: string;
  /** Where it runs, unless at the root. */
  folder?: string;
}

const text = z.coerce.string().optional();
const defaults = z.looseObject({ run: z.looseObject({ "working-directory": text }).nullish() }).nullish();
const scope = z.looseObject({ env: z.unknown().optional(), permissions: z.unknown().optional(), defaults });
const checkout = z.looseObject({ path: text, repository: text });
const step = z.looseObject({
  name: text,
  uses: text,
  with: checkout.nullish(),
  run: text,
  shell: text,
  "working-directory": text,
});
/** A run shows the steps of a `parallel` group like any others. */
const steps = z
  .array(step.extend({ parallel: z.array(step).optional() }))
  .transform((all) => all.flatMap((each) => each.parallel ?? [each]));
const job = scope.extend({ name: text, environment: z.unknown().optional(), steps: steps.default([]) });
const workflow = scope.extend({ jobs: z.record(z.string(), job) });
type Step = z.infer<typeof step>;
type Job = z.infer<typeof job>;
type Workflow = z.infer<typeof workflow>;

const LONGEST_COMMAND = 80;
const SECRET = /\bsecrets\s*[.[]|\bgithub\.token\b/;
/** Given to a whole job, the workflow's own token is mostly there for one other step. */
const OWN_TOKEN = /secrets\.GITHUB_TOKEN|github\.token/g;
/** It depends on the runner, or on what the run was started by. */
const NEEDS_THE_RUN = /[$`<>|;]|\.\.\/|(?:^|\s)(?:\/|~)/;
const CHECKING = String.raw`\w*(?:lint|tests?|check|fmt|format)\w*|build|compile|verify|validate|audit|analy[sz]e|specs?|e2e|types`;
/** The checkers that do not say so in their names. */
const CHECKERS =
  "tsc|vet|clippy|mypy|pyright|ruff|black|flake8|prettier|biome|jest|mocha|rspec|rubocop|phpunit|phpstan|tox|nox|pre-commit";
const IS_A_CHECK = new RegExp(String.raw`\b(?:${CHECKING}|${CHECKERS})\b`, "i");
const NAMES_A_CHECK = new RegExp(String.raw`^(?:run )?(?:the |all |unit )?(?:${CHECKING}|${CHECKERS})\b`, "i");
/** Whatever else it says, it prepares the machine, passes on another job's result, or reaches beyond the checkout. */
const NO_CHECK =
  /^(?:sudo|apt|apt-get|brew|curl|wget|echo|exit|test|\[|gh|aws|az|gcloud|kubectl|ssh|rm|cp|mv|mkdir|chmod)(?:\s|$)/;
const SHIPS =
  /(?<![a-z])(?<!--|-c )(?:deploy\w*|publish\w*|release|upload\w*|push|pull|apply|destroy|prune|reset|install|login|checkout)(?![a-z])/i;

/** Only what is known to be a check counts: by its command, or by its name in a job that has no business elsewhere. */
function isOwnCheck(command: string, name: string, isPlainJob: boolean): boolean {
  return (
    command.length <= LONGEST_COMMAND &&
    cleanText(command) === command &&
    !NEEDS_THE_RUN.test(command) &&
    !command.split(/ ?&& ?/).some((part) => NO_CHECK.test(part)) &&
    !SHIPS.test(`${name} ${command}`) &&
    (IS_A_CHECK.test(command) || (isPlainJob && NAMES_A_CHECK.test(name)))
  );
}

function workflowIn(source: string): Workflow | undefined {
  try {
    return workflow.safeParse(parse(source, { logLevel: "error", maxAliasCount: 100 })).data;
  } catch {
    // GitHub cannot run it either.
    return undefined;
  }
}

const shownName = ({ name, run = "" }: Step) => name ?? `Run ${run.trim().split("\n", 1).join()}`;

function commandOf(each: Step): string | undefined {
  const isShell = /^(?:(?:bash|sh|pwsh)\b|$)/.test(each.shell ?? "");
  return isShell && !SECRET.test(JSON.stringify(each)) ? each.run?.replace(/^[ \t]*#.*/gm, "").trim() : undefined;
}

/** From the repository's root, which is ".". Undefined if it is outside, or is known only in a run. */
function folderOf(each: Step, own: Job, top: Workflow): string | undefined {
  const [ofJob, ofAll] = [own, top].map((scope) => scope.defaults?.run?.["working-directory"]);
  const given = each["working-directory"] ?? ofJob ?? ofAll ?? ".";
  const root = own.steps.find(({ uses, with: inputs }) => uses?.startsWith("actions/checkout@") && !inputs?.repository);
  const folder = posix.relative(`/workspace/${root?.with?.path ?? ""}`, posix.join("/workspace", given)) || ".";
  return NEEDS_THE_RUN.test(given) || folder.startsWith("..") ? undefined : folder;
}

/** The steps that check something with one short command of their own, deploy nothing and need no secret. */
export function checksIn(path: string, source: string): Check[] {
  const top = workflowIn(source);
  if (!top) return [];
  const names = Object.values(top.jobs).flatMap(({ steps }) => steps.map(shownName));
  return Object.entries(top.jobs).flatMap(([id, own]) => {
    const inherited = JSON.stringify([top.env, own.env]).replace(OWN_TOKEN, "");
    if (own.environment !== undefined || SECRET.test(inherited)) return [];
    const isPlainJob =
      !SHIPS.test(`${id} ${own.name ?? ""}`) &&
      !JSON.stringify([top.permissions, own.permissions]).includes("id-token");
    return own.steps.flatMap((each) => {
      const [command, name, folder] = [commandOf(each), shownName(each), folderOf(each, own, top)];
      const isNamesake = (other: string) => isShownAs(name, other) || isShownAs(other, name);
      const isOnlyOne = own.steps.map(shownName).filter(isNamesake).length === 1;
      if (!command || !folder || name.startsWith("${{") || !isOnlyOne || !isOwnCheck(command, name, isPlainJob))
        return [];
      const isAmbiguous = names.filter(isNamesake).length > 1;
      return {
        workflow: path,
        job: own.name ?? id,
        step: name,
        isAmbiguous,
        command,
        folder: folder === "." ? undefined : folder,
      };
    });
  });
}

/** Whether a name in a run is one in the workflow, with anything in the place of its expressions. */
export function isShownAs(written: string, shown: string): boolean {
  const [first = "", ...rest] = written.split(/\$\{\{.*?\}\}/);
  return rest.length ? shown.startsWith(first) && rest.every((part) => shown.includes(part)) : shown === written;
}

export const adviceFor = ({ command, folder }: Check): string =>
  `Run \`${command}\`${folder ? ` in \`${folder}\`` : ""} before you push.`;
