import { z } from "zod";
import { unique, uniqueBy } from "../domain/collections.js";
import type { Logger } from "../domain/logger.js";
import type { LineChange, Proposal } from "../domain/proposal.js";
import { git, type Repo } from "../git/run.js";
import type { Chat } from "../models/chat.js";
import { askJson } from "../models/json.js";
import { replacing, withLines } from "../playbooks/lines.js";
import { hazardIn } from "../rules/hazards.js";
import { cleanText, wasRedacted } from "../text/clean.js";
import { truncate } from "../text/format.js";
import { withoutPrivate } from "../text/private.js";
import { referencesIn } from "./extract.js";
import { changeOfMeaning, firstInvention, forbidsMore, keepsForm } from "./faithful.js";
import { inOtherWords, lineAt, passageAround, withoutLine } from "./new-lines.js";
import { missingNames, type Present, unresolvedPaths } from "./present.js";
import type { Reference } from "./reference.js";
import { rewording, type SomeFindings } from "./repairs.js";

const INSTRUCTIONS = `"line" stands in a playbook for coding agents, within "passage". Each name under "gone" is no longer in the repository, and "commits" removed them. Decide what should become of that one line.
Answer with JSON alone, with these keys:
"action": "reword" if part of the line still holds or the commits show what took the name's place, "remove" if nothing of it holds, "keep" if you cannot tell.
"line": for "reword", the whole new line, changed as little as can be, with no name under "gone" and none that the data lacks. Otherwise "".
"why": one short sentence.`;

const shape = z.object({ action: z.enum(["reword", "remove", "keep"]), line: z.string(), why: z.string() });

const MOST_PATHS = 40;
const MOST_COMMITS = 3;
const LONGEST_PASSAGE = 2000;
export const LONGEST_LINE = 1000;
/** A new line may be this much longer than the old. */
const MOST_GROWTH = 200;

export interface Rewording {
  repo: Repo;
  present: () => Promise<Present>;
  chat: Chat;
  logger: Logger;
}

/** Has a model reword or remove the line on which the findings stand. `text` is that of their file. */
export async function askForRepair(
  findings: SomeFindings,
  text: string,
  tools: Rewording,
): Promise<Proposal | undefined> {
  const { repo, chat, logger } = tools;
  const [{ file, line }] = findings;
  const commits = uniqueBy(findings, ({ gone }) => gone).slice(0, MOST_COMMITS);
  const data = {
    file,
    line: lineAt(text, line),
    passage: passageAround(withoutPrivate(text), line).slice(0, LONGEST_PASSAGE),
    gone: findings.map(({ ref, now }) => ({ name: ref, now })),
    commits: await Promise.all(
      commits.map(async ({ gone, goneSubject }) => ({ subject: goneSubject, paths: await pathsOf(repo, gone) })),
    ),
  };
  const answer = await askJson(chat, {
    instructions: INSTRUCTIONS,
    data,
    topic: [file, data.line],
    shape,
    accept: (given) => given,
  });
  if (!answer || answer.action === "keep") return undefined;

  const result =
    answer.action === "remove" ? removal(findings, text) : await checked(answer.line, findings, text, tools);
  if ("fault" in result) {
    logger.warn(`A repair of ${file}:${line} from ${chat.name} was set aside: it ${result.fault}.`);
    return undefined;
  }
  const why = hazardIn(answer.why) ? "" : truncate(cleanText(answer.why), 300);
  const rationale = why ? `In the words of ${chat.name}: ${why}` : `The change is by ${chat.name}.`;
  return rewording(findings, result.lines, rationale, `git history, read by ${chat.name}`);
}

/** What a commit added, changed and deleted, as in `A src/new.ts`. What it added comes first: an heir is among that. */
async function pathsOf(repo: Repo, commit: string): Promise<string[]> {
  const args = ["diff-tree", "-r", "-z", "--name-status", "--no-renames", "--relative", `${commit}^`, commit];
  const records = [...(await git(repo, args)).toString().matchAll(/(\w)\0([^\0]+)\0/g)];
  return records
    .map(([, status = "", path = ""]) => truncate(`${status} ${path}`, 200))
    .sort()
    .slice(0, MOST_PATHS);
}

type Checked = { lines: LineChange } | { fault: string };

const goneIn = (findings: SomeFindings) => unique(findings.map(({ ref }) => ref));

function removal(findings: SomeFindings, text: string): Checked {
  const [{ line }] = findings;
  if (forbidsMore(lineAt(text, line), goneIn(findings)))
    return { fault: "removes a line that forbids something else too" };
  const lines = withoutLine(text, line);
  return lines ? { lines } : { fault: "removes a line that does not stand alone" };
}

async function checked(words: string, findings: SomeFindings, text: string, tools: Rewording): Promise<Checked> {
  const [{ file, line }] = findings;
  const [old, now] = [lineAt(text, line), inOtherWords(text, line, words)];
  if (now === undefined || now === old) return { fault: "gives no new line" };
  if (now.length > old.length + MOST_GROWTH) return { fault: "is much longer than the line" };
  if (wasRedacted(now)) return { fault: "holds something that was redacted" };
  const hazard = hazardIn(now);
  if (hazard && hazard !== hazardIn(old)) return { fault: hazard };

  const lines = replacing(text, new Map([[line, now]]));
  const [changed, gone] = [withLines(text, lines) ?? text, goneIn(findings)];
  if (!keepsForm(text, changed, line)) return { fault: "changes the form of the line" };
  const referencesOn = (whole: string) => referencesIn(file, whole).filter((each) => each.line === line);
  // The line may name what a repository never holds, such as a build's output, and can go on doing so.
  const kept = new Set(referencesOn(text).map(({ ref }) => ref));
  const named = referencesOn(changed).filter(({ ref }) => !kept.has(ref) || gone.includes(ref));
  const { found, missing } = await lookedUp(named, tools);
  const lacking = named.find(({ ref }) => gone.includes(ref)) ?? missing;
  if (lacking) return { fault: `names "${truncate(lacking.ref, 80)}", which the repository lacks` };
  const invented = firstInvention(now, { old, playbook: withoutPrivate(text), gone, found });
  if (invented) return { fault: `names "${truncate(invented, 80)}", which the playbook did not` };
  const fault = changeOfMeaning(old, now, gone);
  return fault ? { fault } : { lines };
}

/** Those that exist, and the first that does not. Words may be read as a path and as a name, and one reading is enough. */
async function lookedUp(references: readonly Reference[], tools: Rewording) {
  const present = await tools.present();
  const paths = references.filter((each) => each.kind === "path");
  // In prose, any word could be a package.
  const names = references
    .filter((each) => each.kind !== "path")
    .filter((each) => each.kind === "command" || each.isMarked || each.mayBeDefined);
  const missing: Reference[] = [
    ...unresolvedPaths(paths, present).map(({ reference }) => reference),
    ...(await missingNames(tools.repo, names, present)),
  ];
  const found = [...paths, ...names].filter((each) => !missing.includes(each));
  const covers = (outer: Reference, { column, ref }: Reference) =>
    outer.column <= column && column + ref.length <= outer.column + outer.ref.length;
  // A command with its arguments is also read as one path, with spaces.
  const isSpaced = ({ kind, ref }: Reference) => kind === "path" && ref.includes(" ");
  const isExcused = (each: Reference) =>
    found.some((other) => covers(other, each) || (isSpaced(each) && covers(each, other)));
  return { found, missing: missing.find((each) => !isExcused(each)) };
}
