import { toolsNamedIn } from "../../project/tools.js";

export const CHORES = [
  "format",
  "lint",
  "types",
  "generated",
  "snapshots",
  "lockfile",
  "changelog",
  "translations",
] as const;
export type Chore = (typeof CHORES)[number];

const setOf = (words: string) => new Set(words.split(" "));

/** Products have formats, types, snapshots and locks too, so these count only in a clause that speaks of nothing else. */
const WORDS: Partial<Record<Chore, RegExp>> = {
  format: /\b(?:(?:re|auto-?)?format(?:s|ted|ting|ters?)?|fmt|whitespace|indent(?:ation)?|code style)\b/,
  lint: /\b(?:lint(?:s|ed|ing|ers?)?|unused imports?|import (?:order|sorting))\b/,
  types:
    /\b(?:type[- ]?check(?:s|ing|er)?|(?:types?|typescript|ts)(?: \w+)? (?:errors?|issues?)|typing|(?<=fix )types)\b/,
  snapshots: /\b(?:(?:tool ?)?snap(?:shot)?s?|goldens?|cassettes?|vcr|re-?record(?:ed)?)\b/,
  lockfile: /\b(?:(?:\w+[.-])?lock(?:[- ]?files?|\.json|\.yaml)?|(?:go )?mod tidy|go\.sum)\b/,
  changelog: /\b(?:change ?(?:logs?|sets?)(?:\.md)?|news fragments?)\b/,
  translations: /\b(?:translations?|i18n|locali[sz](?:e|ations?))\b/,
};

/** What is said of any chore, and of no product. */
const FILLER = setOf(
  "a add added address again all also an and another any appease apply applied auto autofix broken build changes check checks ci clean cleanup code correct entries entry error errors failing failure failures few file files final fix fixed fixes fixing fixup forgot forgotten happy issue issues just make minor missed missing more new oops pass please pre-commit project ran re-run refresh regen regenerate regenerated remaining remove rerun resolve resolved run running satisfy small some sync test tests the up update updated updates updating violation violations warning warnings",
);
const STARTS_OBJECT = / (?:in|for|of|on|after|from|with|to|by|via|across) .*/;
/** In "improve the parser and formatting", the noun belongs to the verb before it. */
const CLAUSE_END = /[,;:+&—()]|\band\b(?! (?:formatting|typing|indentation|whitespace)\b)| - /;
const PREFIX = /^([a-z\d]+)(?:\(([^)]*)\))?!?: */;
const ONLY_CHORES = /^(?:style|chore|ci|tests?|build|lint|fmt|format|docs?)$/;
/** It adopts, upgrades or tunes a tool, or gets around it. */
const ABOUT_THE_TOOL =
  /\b(?:adopt|enabl|disabl|config|set ?up|upgrad|bump|migrat|switch|introduc|install|pin\b|ignor|exclud|skip|support|speed|cach|workflow|action|job|hook|script|plugin|version|revert|releas|command|step|rules?\b|v\d)/;

const MENDS_LINT = /^(?:fix|resolve|address|satisfy|appease)\w* (?:\S+ ){1,2}lint(?:s|ers?|ing)?\b(?!-)/;

interface Reading {
  type: string;
  /** With the scope, as one more. */
  clauses: string[];
  text: string;
}

function readingOf(subject: string): Reading | undefined {
  const lower = subject.toLowerCase().replace(/[`"']/g, "");
  const [prefix = "", type = "", scope = ""] = PREFIX.exec(lower) ?? [];
  if (/^(?:feat|perf|revert)/.test(lower) || lower.startsWith("[")) return undefined;
  const text = lower.slice(prefix.length);
  return { type, text, clauses: [...text.split(CLAUSE_END), scope, type].map((each) => each.trim()) };
}

/** Whether a clause says nothing but that `words` was seen to. It may go on to say where. */
function isOnlyAbout(clause: string, words: RegExp): boolean {
  const head = clause.replace(STARTS_OBJECT, "");
  const rest = head.replace(new RegExp(words, "g"), " ").match(/[a-z][\w-]*/g) ?? [];
  const isOfChores = (word: string) =>
    FILLER.has(word) || toolsNamedIn(word).length > 0 || [WORDS.lint, WORDS.format].some((each) => each?.test(word));
  return words.test(head) && rest.every(isOfChores);
}

/** The chores that a commit's subject says were done. */
export function choresIn(subject: string): Chore[] {
  const reading = readingOf(subject);
  if (!reading) return [];
  const { type, text, clauses } = reading;
  const adopts = !/^(?:fix|style)$/.test(type) && /^(?:add|use|replace|drop|remove)\b(?! missing| unused)/.test(text);
  const isSetup = adopts || ABOUT_THE_TOOL.test(text);
  return CHORES.filter((chore) => {
    const words = WORDS[chore];
    const isCheck = chore === "format" || chore === "lint" || chore === "types";
    if (!words || (isCheck && isSetup)) return false;
    if (isCheck && toolsNamedIn(text).some((tool) => tool.chore === chore)) return !/^(?:ci|docs?|build)$/.test(type);
    // "Format the date" gives an order about the product, unless its prefix says that it is about style.
    if (isCheck && (type === "style" ? words.test(text) : type === "chore" && text.search(words) === 0)) return true;
    // Few products have lint, so any word may say which was mended.
    if (chore === "lint" && !/^(?:ci|docs?|build)$/.test(type) && MENDS_LINT.test(text)) return true;
    if (!isCheck && ONLY_CHORES.test(type) && words.test(text) && !isSetup) return true;
    return !(isCheck && /^docs?$/.test(type)) && clauses.some((clause) => isOnlyAbout(clause, words));
  });
}

const REGENERATES =
  /\bre-?gen(?:erat(?:e|ed|ing))?\b|\b(?:auto-?)?generated? |\b(?:run|ran) (?:\S+ )?\S*gen\S*|^codegen$/;

/** Whether a subject says that generated files were brought up to date; with `topic`, those that go by that word. */
export function regenerates(subject: string, topic?: RegExp): boolean {
  const { type = "", text = "", clauses = [] } = readingOf(subject) ?? {};
  const isSaid = REGENERATES.test(`${text} `) && /^(?:re-?gen|generate|run|ran|update|sync|refresh|codegen)/.test(text);
  if (!topic) return isSaid && (!text.startsWith("generate") || ONLY_CHORES.test(type));
  const isUpdated = (clause: string) => /^(?:update|sync|refresh)/.test(clause) && !STARTS_OBJECT.test(clause);
  return isSaid ? topic.test(text) : clauses.some((clause) => isUpdated(clause) && isOnlyAbout(clause, topic));
}

export const isRelease = (subject: string): boolean =>
  /\b(?:releas|version|bump|prepar|publish)|\bv?\d+\.\d+/i.test(subject);
