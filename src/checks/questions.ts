import { posix } from "node:path";
import { z } from "zod";
import type { Check, Violation } from "../domain/check.js";
import { byFrequency, groupBy, uniqueBy } from "../domain/collections.js";
import type { Chat } from "../models/chat.js";
import { askJson } from "../models/json.js";
import type { WrittenRule } from "../playbooks/rules.js";
import { wasRedacted } from "../text/clean.js";
import { truncate } from "../text/format.js";
import { shortHash } from "../text/hash.js";
import { compile } from "./compile.js";
import { checkFrom } from "./file.js";

const MOST_DRAFTS = 25;
const SAMPLE = 8;
const LONGEST_RULE = 600;
const MOST_FOLDERS = 80;

const FORMAT = `"in": globs of the files that the rule is about, from the repository's root, such as "src/**/*.ts". Name the kinds of file. Stay within the rule's "scope", if it has one. A package's own playbook holds only in that package's folder.
"except": globs of files to leave out, such as tests, generated code, or the one place where the thing belongs. May be empty.
"forbid": an RE2 pattern (no lookaround, no backreference). It is searched for in each line that a commit adds, one line at a time.
"unless": an RE2 pattern that excuses a line, such as a comment or an exception that the rule allows, or "".
"mustMatch": a line that breaks the rule. "mustPass": a similar line that does not. Both are tried.`;

const WRITE = `"rules" are the passages of a repository's playbooks for coding agents, and "folders" counts its files. Write checks that catch a commit that breaks a rule.
Write one only where a passage gives a firm order, and one added line, with its file's path, proves that the order was broken. Most passages allow none: pass over descriptions, preferences, matters of judgement, commands to run, and whatever needs several lines to tell. A check must not ask more than its rule does. A false alarm costs more than a miss.
Answer with JSON alone: "checks", a list of at most ${MOST_DRAFTS}, at most one for each rule, the likeliest to be broken first. It may be empty. Each has these keys:
"rule": the rule's "n".
"id": a short name in lower case, such as "no-sleep".
${FORMAT}`;

const READ = `Each of "checks" is meant to catch lines that break its "rule", which stands in a playbook for coding agents. Its "hits" are a sample of the lines that it flags in the repository's past commits. Read each hit, with its file's path, against the rule's own words.
Answer with JSON alone: "checks", a list with one entry for each check, with these keys:
"id": the check's id.
"violations": the "hit" of each line that really breaks the rule.
"falseAlarms": the "hit" of each other line: a match in a comment or a string, a file that the rule is not about, a case that the rule allows or does not speak of, or one where you cannot tell.`;

const DECIDE = `"action": "keep" if at least four in five hits are violations, "revise" if a narrower check would leave out the false alarms and keep the violations, otherwise "drop".
"revised": null, or for "revise" the whole new check, with these keys:
${FORMAT}`;

const DECIDE_AT_LAST = `"action": "keep" if at least four in five hits are violations, otherwise "drop".`;

const strings = z.array(z.string());
const form = z.object({
  ...{ in: strings, except: strings, forbid: z.string(), unless: z.string() },
  ...{ mustMatch: z.string(), mustPass: z.string() },
});
const drafts = z.object({ checks: z.array(z.object({ rule: z.int(), id: z.string(), ...form.shape })) });
const read = { id: z.string(), violations: strings, falseAlarms: strings };
const firstReading = z.object({
  checks: z.array(z.object({ ...read, action: z.enum(["keep", "revise", "drop"]), revised: form.nullable() })),
});
const lastReading = z.object({ checks: z.array(z.object({ ...read, action: z.enum(["keep", "drop"]) })) });

export type Form = z.infer<typeof form>;
export type Reading = z.infer<typeof lastReading | typeof firstReading>["checks"][number];

/** A check that is not proposed yet, and the rule that it is for. */
export interface Draft {
  rule: WrittenRule;
  check: Check;
}

/** The check that a model's answer stands for, or what is wrong with it. */
export function checkOf({ id, rule }: Pick<Check, "id" | "rule">, given: Form): Check | { problem: string } {
  const { except, forbid, unless, mustMatch, mustPass } = given;
  const check = checkFrom({
    id,
    rule,
    in: given.in,
    ...(except.length && { except }),
    forbid,
    ...(unless && { unless }),
  });
  if ("problem" in check) return check;
  if ([forbid, unless, ...given.in, ...except].some(wasRedacted))
    return { problem: "a part of it looks like a secret or a home path, and was taken out" };
  const { forbids } = compile(check);
  if (!forbids(mustMatch)) return { problem: "it misses the line that it must match" };
  return forbids(mustPass) ? { problem: "it flags the line that it must pass" } : check;
}

/** As many of the first items as fit into so many characters of JSON. */
function fitting<T>(items: readonly T[], room: number): T[] {
  let used = 0;
  return items.filter((item) => (used += JSON.stringify(item).length + 2) <= room);
}

/** As in `src/api/: 12 files (.ts .json)`, the largest first. */
function foldersOf(paths: Iterable<string>): string[] {
  const folders = groupBy([...paths].sort(), (path) => posix.dirname(path).split("/").slice(0, 3).join("/"));
  return [...folders]
    .filter(([folder]) => !folder.startsWith(".playbook-refine"))
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_FOLDERS)
    .map(([folder, files]) => {
      const kinds = byFrequency(files.map((file) => posix.extname(file)).filter(Boolean));
      return `${folder}/: ${files.length} (${kinds.slice(0, 4).join(" ")})`;
    });
}

const shown = ({ file, passage, globs }: WrittenRule) => ({
  file,
  scope: globs?.length ? globs : undefined,
  text: truncate(passage, LONGEST_RULE),
});

/** One call. The answer is kept for as long as the rules stay the same. */
export async function askForChecks(chat: Chat, written: readonly WrittenRule[], paths: Iterable<string>) {
  const folders = fitting(foldersOf(paths), chat.room / 10);
  const rules = fitting(
    written.map((rule, at) => ({ n: at + 1, ...shown(rule) })),
    chat.room * 0.85,
  );
  const answer = await askJson(chat, {
    instructions: WRITE,
    data: { folders: folders.sort(), rules },
    cacheKey: rules,
    topic: "checks",
    shape: drafts,
    accept: ({ checks }) =>
      uniqueBy(checks, ({ rule }) => rule).flatMap(({ rule: n, ...given }) => {
        const about = n <= rules.length ? written[n - 1] : undefined;
        return about ? { about, given } : [];
      }),
  });
  // An agent may have answered before the playbook's last edit.
  const checks = (answer ?? []).flatMap(({ about, given }) => {
    const rule = written.includes(about)
      ? about
      : written.find(({ file, passage }) => file === about.file && passage === about.passage);
    return rule ? { rule, given } : [];
  });
  return { checks: checks.slice(0, MOST_DRAFTS), unread: written.length - rules.length };
}

/** It stays the same from run to run, so a kept answer still names the same lines. */
export const hitId = ({ commit, file, line }: Violation): string => shortHash(`${commit ?? ""} ${file} ${line}`, 6);

/** One line of each commit comes before a second of any, and a line that reads like an earlier one comes last. */
export const varied = (hits: readonly Violation[]): Violation[] => {
  const unlike = uniqueBy(hits, ({ text }) => text);
  return [
    ...new Set([
      ...uniqueBy(unlike, ({ commit }) => commit),
      ...uniqueBy(unlike, ({ file }) => file),
      ...unlike,
      ...hits,
    ]),
  ];
};

/** One call. The answer is kept for as long as the same checks have hits, so a new commit alone costs none. */
export async function askAboutHits(
  chat: Chat,
  tried: readonly (Draft & { hits: Violation[] })[],
  mayRevise: boolean,
): Promise<Reading[]> {
  const checks = fitting(
    tried.map(({ rule, check, hits }) => ({
      ...check,
      rule: shown(rule),
      hits: varied(hits)
        .slice(0, SAMPLE)
        .map((each) => ({ hit: hitId(each), file: each.file, line: each.text })),
    })),
    chat.room,
  );
  if (!checks.length) return [];
  const answer = await askJson<{ checks: Reading[] }, Reading[]>(chat, {
    instructions: `${READ}\n${mayRevise ? DECIDE : DECIDE_AT_LAST}`,
    data: { checks },
    cacheKey: checks.map(({ hits, ...check }) => check),
    shape: mayRevise ? firstReading : lastReading,
    accept: (given) => given.checks,
  });
  return answer ?? [];
}
