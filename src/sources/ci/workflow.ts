import { posix } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { insideRepository } from "../../domain/paths.js";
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
const step = z.looseObject({ name: text, run: text, shell: text, "working-directory": text });
const job = scope.extend({ name: text, environment: z.unknown().optional(), steps: z.array(step).default([]) });
const workflow = scope.extend({ jobs: z.record(z.string(), job) });

const LONGEST_COMMAND = 80;
const SECRET = /\bsecrets\s*[.[]|\bgithub\.token\b/;
/** Given to a whole job, the workflow's own token is mostly there for one other step. */
const OWN_TOKEN = /secrets\.GITHUB_TOKEN|github\.token/g;
/** It depends on the runner, or on what the run was started by. */
const NEEDS_THE_RUN = /[$`<>|;]|\.\.\/|(?:^|\s)(?:\/|~)/;
/** It changes something outside the checkout, prepares the machine, or only passes on another job's result. */
const NO_CHECK =
  /^(?:sudo|apt|apt-get|brew|choco|curl|wget|echo|exit|false|test|\[|gh|aws|az|gcloud|kubectl|ssh|scp|rsync|rm|cp|mv|mkdir|chmod|sleep)(?:\s|$)/;
const SHIPS =
  /(?<![a-z])(?<!--|-c )(?:deploy\w*|publish\w*|release|upload\w*|push|apply|promote|login|notify|provision)(?![a-z])/i;

function isOwnCommand(command: string, name: string): boolean {
  return (
    command.length <= LONGEST_COMMAND &&
    cleanText(command) === command &&
    !NEEDS_THE_RUN.test(command) &&
    !command.split(/ ?&& ?/).some((part) => NO_CHECK.test(part)) &&
    !SHIPS.test(`${name} ${command}`)
  );
}

function jobsIn(source: string): z.infer<typeof workflow> | undefined {
  try {
    return workflow.safeParse(parse(source, { logLevel: "error", maxAliasCount: 100 })).data;
  } catch {
    // GitHub cannot run it either.
    return undefined;
  }
}

const shownName = ({ name, run = "" }: z.infer<typeof step>) => name ?? `Run ${run.trim().split("\n", 1).join()}`;

/** The steps that have one short command of their own, deploy nothing and need no secret. */
export function checksIn(path: string, source: string): Check[] {
  const top = jobsIn(source);
  const jobs = Object.entries(top?.jobs ?? {});
  const names = jobs.flatMap(([, { steps }]) => steps.map(shownName));
  return jobs.flatMap(([id, own]) => {
    const inherited = JSON.stringify([top?.env, own.env]).replace(OWN_TOKEN, "");
    if (own.environment !== undefined || SECRET.test(inherited)) return [];
    return own.steps.flatMap((each) => {
      const [command, name] = [each.run?.trim(), shownName(each)];
      const isShell = /^(?:bash|sh|pwsh)?$/.test(each.shell ?? "");
      if (!command || !isShell || !isOwnCommand(command, name) || SECRET.test(JSON.stringify(each))) return [];
      const folder = posix
        .normalize(
          each["working-directory"] ??
            own.defaults?.run?.["working-directory"] ??
            top?.defaults?.run?.["working-directory"] ??
            ".",
        )
        .replace(/\/$/, "");
      const isPlain = folder === "." || (insideRepository(folder) === folder && !NEEDS_THE_RUN.test(folder));
      const isOnlyOne = own.steps.filter((other) => shownName(other) === name).length === 1;
      if (!isPlain || !isOnlyOne) return [];
      return {
        workflow: path,
        job: own.name ?? id,
        step: name,
        isAmbiguous: names.filter((other) => other === name).length > 1,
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
