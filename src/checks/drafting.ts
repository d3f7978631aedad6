import type { Check, Violation } from "../domain/check.js";
import type { Logger } from "../domain/logger.js";
import type { Chat } from "../models/chat.js";
import type { WrittenRule } from "../playbooks/rules.js";
import { cleanText } from "../text/clean.js";
import { plural, truncate } from "../text/format.js";
import {
  askAboutHits,
  askForChecks,
  checkOf,
  type Draft,
  type Form,
  hitId,
  type Reading,
  varied,
} from "./questions.js";

/** To write checks, to read their hits, and to read those of the revised ones. */
export const CALLS_FOR_CHECKS = 3;
const LEAST_TRUE = 0.8;

/** A draft after its back-test. */
export interface Tried extends Draft {
  /** How many commits were tested, and how many of them it flags. */
  tested: number;
  flagged: number;
  /** Those from after its rule was written, newest first. */
  hits: Violation[];
}

/** A check that a model stands by. The hits that it found true come first, and its false alarms are left out. */
export interface Proved extends Tried {
  read: number;
  confirmed: number;
}

export interface Drafting {
  chat: Chat;
  logger: Logger;
  paths: Iterable<string>;
  /** Whether a rule may get a check. The model is shown all, so that its answer outlasts a verdict. */
  isEligible: (rule: WrittenRule) => boolean;
  wordsOf: (rule: WrittenRule) => string;
  backTest: (drafts: readonly Draft[]) => Promise<Tried[]>;
}

/** `id`, or else the first of `id-2`, `id-3` and so on that is free. */
export function freeId(id: string, taken: readonly Pick<Check, "id">[]): string {
  for (let number = 1; ; number++) {
    const next = number > 1 ? `${id.slice(0, 60)}-${number}` : id;
    if (!taken.some((each) => each.id === next)) return next;
  }
}

/** Has a model write `forbid` checks, read their hits, and keep, revise once or drop each. */
export async function provedChecks(rules: readonly WrittenRule[], tools: Drafting): Promise<Proved[]> {
  const { chat, logger } = tools;
  const sound = (rule: WrittenRule, id: string, given: Form): Draft[] => {
    const check = checkOf({ id, rule: tools.wordsOf(rule) }, given);
    if (!("problem" in check)) return [{ rule, check }];
    const problem = truncate(cleanText(check.problem), 300);
    logger.warn(`A check from ${chat.name} for ${rule.file}:${rule.line} was set aside: ${problem}.`);
    return [];
  };
  const judge = async (drafts: readonly Draft[], mayRevise: boolean) => {
    const tried = (await tools.backTest(drafts)).filter(({ hits }) => hits.length);
    const readings = await askAboutHits(chat, tried, mayRevise);
    return tried.flatMap((each) => {
      const reading = readings.find(({ id }) => id === each.check.id);
      return reading ? { tried: each, reading } : [];
    });
  };

  const { checks, unread } = await askForChecks(chat, rules, tools.paths);
  if (unread) logger.progress(`${chat.name} has no room for the last ${plural(unread, "passage")} of the playbooks.`);
  const drafts: Draft[] = [];
  for (const { rule, given } of checks.filter((each) => tools.isEligible(each.rule))) {
    const taken = drafts.map(({ check }) => check);
    drafts.push(...sound(rule, freeId(given.id, taken), given));
  }
  const first = await judge(drafts, true);
  const revised = first.flatMap(({ tried: { rule, check }, reading }) =>
    reading.action === "revise" && reading.revised ? sound(rule, check.id, reading.revised) : [],
  );
  return [...first, ...(await judge(revised, false))]
    .flatMap(({ tried, reading }) => provedBy(reading, tried) ?? [])
    .sort((a, b) => b.flagged - a.flagged);
}

function provedBy({ action, violations, falseAlarms }: Reading, tried: Tried): Proved | undefined {
  const rest = tried.hits.filter((each) => !falseAlarms.includes(hitId(each)));
  const confirmed = rest.filter((each) => violations.includes(hitId(each)));
  const read = confirmed.length + new Set(falseAlarms).size;
  if (action !== "keep" || !confirmed.length || confirmed.length < LEAST_TRUE * read) return undefined;
  return { ...tried, hits: [...new Set([...varied(confirmed), ...rest])], read, confirmed: confirmed.length };
}
