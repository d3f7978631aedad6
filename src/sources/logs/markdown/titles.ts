import { withoutBold } from "../../../text/code-spans.js";

const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?`;
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th|\.)?`;
const TIME = String.raw`(?:[T ,]{1,2}\d{1,2}[:-]\d\d(?:[:-]\d\d(?:\.\d+)?)?(?: ?[ap]m)?(?:Z|[+-]\d\d:?\d\d| (?:UTC|GMT|[ECMP][SD]T|CES?T|[JKI]ST))?)?`;
const DAYS = [
  String.raw`\d{4}[-/.]\d{1,2}[-/.](?:\d{1,2}|xx)`,
  String.raw`\d{1,2}[-/.]\d{1,2}[-/.](?:\d{4}|\d\d(?![\d.]))`,
  String.raw`${DAY}[ -]${MONTH},?[ -]\d{2,4}`,
  String.raw`${MONTH} (?:${DAY},? )?\d{4}`,
  String.raw`\d{4} ?[年년] ?\d{1,2} ?[月월](?: ?\d{1,2} ?[日일])?`,
  String.raw`20\d\d[01]\d[0-3]\d\b`,
  String.raw`\$\(date[^)]{0,30}\)`,
];
const DATE = String.raw`(?<![\w.])(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?(?:${DAYS.join("|")})${TIME}`;
const ANY_DATE = new RegExp(DATE, "i");
const LEADING_DATE = new RegExp(
  String.raw`^[*[(📌 ]{0,6}${DATE}[*\]) ]{0,4}(?:[:·|—–-]|[,.;](?=[* ]))?(?:\*\*(?= ))? ?`,
  "iu",
);

/** A date in any usual spelling. Journals invent too many dates to order entries by them. */
export const hasDate = (text: string): boolean => ANY_DATE.test(text.slice(0, 300));

/** The first date that names a day, without its time, in one spelling where it can be made out. */
export function dateIn(text: string): string | undefined {
  const date = ANY_DATE.exec(text.slice(0, 300))?.[0].replace(new RegExp(`${TIME}$`, "i"), "");
  if (date === undefined || new RegExp(String.raw`^${MONTH} \d{4}$|xx$|^\$|[月월]$`, "i").test(date)) return undefined;
  const [, year, month = "", day = ""] = /^(?:\w+,? )?(\d{4})\D{0,3}?(\d\d?)\D{0,3}?(\d\d?)\D{0,2}$/.exec(date) ?? [];
  if (year) return `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  // Of two bare numbers, either may be the month.
  const time = /[a-z]{3}/i.test(date) ? Date.parse(`${date.replace(/(?<=\d)(?:st|nd|rd|th|\.)/, "")} UTC`) : NaN;
  return Number.isNaN(time) ? date : new Date(time).toISOString().slice(0, 10);
}

/** That date as YYYY-MM-DD, if it is beyond doubt. */
export function dayIn(text: string): string | undefined {
  const date = dateIn(text) ?? "";
  return /^\d{4}-\d\d-\d\d$/.test(date) && Date.parse(date) ? date : undefined;
}

const STORY = /\b[A-Z][A-Z\d]{0,9}-\d+[a-z]?\b|\b(?:[Ii]teration|[Ss]tory|[Tt]ask|[Ll]oop) #?\d+(?:\.\d+)?/;

export const storyIn = (text: string): string | undefined => STORY.exec(text)?.[0];

export const startsWithDate = (text: string): boolean => LEADING_DATE.test(text);

/** "**2030-01-02, billing.** A test failed" becomes "**billing.** A test failed". */
export function withoutLeadingDate(text: string): string {
  const [date = ""] = LEADING_DATE.exec(text) ?? [];
  const openBold = date.split("**").length === 2 ? "**" : "";
  return openBold + text.slice(date.length);
}

/** A heading without its date and its number, and otherwise in its own characters. */
export function withoutDates(heading: string): string {
  return heading
    .replace(new RegExp(DATE, "gi"), "")
    .replace(/\(\s*\)|\[\s*\]|\*{4}/g, "")
    .replace(/^(?:[\s:·|—–,-]*\s)?(?:(?:lesson|L)[ -]?#?\d+[:.) ]|\d+[.)] )?(?:[\s:·|—–-]*\s)?/i, "")
    .replace(/[\s:·|—–-]+$/, "")
    .replace(/^\[([^[\]]*)\]$/, "$1");
}

/** What a heading says besides its date and its number. */
export function titleOf(heading: string): string {
  return withoutBold(heading.slice(0, 300))
    .replace(new RegExp(DATE, "gi"), "")
    .replace(/\(\s*\)|\[\s*\]/g, "")
    .replace(/^[^\p{L}\p{N}`]+/u, "")
    .replace(/^(?:(?:lesson|L)[ -]?#?\d+[:.) ]|\d+[.)] )[\s:—–-]*/i, "")
    .replace(/[\s\]:·|—–-]+$/, "");
}

const TIDIED = String.raw`archived?|updated|started|as of|since|through|until|compacted|consolidated|summari[sz]ed`;
const UPKEEP = new RegExp(
  String.raw`\b(?:${TIDIED})\W{1,4}(?:on |from |entries )?${DATE}|^\W*archived? (?:lessons|learnings|entries)`,
  "i",
);

/** Whether a heading's date tells when entries were tidied, not when they were written. */
export const isUpkeep = (heading: string): boolean => UPKEEP.test(heading.slice(0, 300));

/** The date and the story that a heading names. */
export function occasionNamed(heading: string, level: number): string | undefined {
  const story = storyIn(heading);
  // "Fix UTF-8 handling" names no story.
  const leading = story !== undefined && titleOf(heading).startsWith(story) ? story : undefined;
  const parts = [dateIn(heading), leading].filter(Boolean);
  const isLogTitle = level === 1 && !startsWithDate(heading) && leading === undefined;
  return !parts.length || isLogTitle || isUpkeep(heading) ? undefined : parts.join(" ");
}
