import { maskCode } from "../../../text/code-spans.js";
import { plainName } from "./fields.js";

/** Who or what noticed it, when, and where it went: "Caught by", "Added after", "First seen", "Applies to". */
const PROVENANCE =
  /^(?:(?:first|last|date|times) (?:\p{L}+ed|seen|found|hit)|(?:first |last )?(?:add|discover|detect|report|record|logg|observ|notic|introduc|fix|resolv|review|verifi|confirm|promot|track|document|enforc|captur)ed(?: (?:by|in|on|at|after|during|from|to|via))|(?:caught|found|seen)(?: (?:by|in|on|at|during|via))|added|applies to)$/u;
/** How sure, how often, how costly, and how it is checked. */
const RECORD_KEEPING =
  /^(?:confidence(?: \p{L}+)?|frequency|(?:(?:hit|seen|recurrence|occurrence)[ -])?count|occurrences|recurrences?|hits|score|keywords|ticket|reporter|time (?:spent|lost|wasted)|(?:tests?|verify|verification|repro) commands?|enforcement update)$/u;

const INSTRUCTS = /(?:^|[.;:,—–] )\W{0,3}(?:always|never|do not|don['’]t|avoid|prefer|use)\b|\b(?:must|should)\b/i;

/** Whether a text says what to do, whatever its label calls it. */
export const instructs = (text: string): boolean => INSTRUCTS.test(maskCode(text));

const UNIT = String.raw`(?:%|[x×]|\p{L}{1,8}(?:/\p{L}{1,4})?)`;
const FIGURE = String.raw`[~≈<>≤≥+−$€#-]{0,2} ?\d[\d.,]*\+? ?${UNIT}?`;
const MEASURE = new RegExp(String.raw`^${FIGURE}(?:\s?(?:/|→|->|–|-|of|to|\()\s?${FIGURE}\)?){0,2}$`, "u");

/** "9/10", "120 ms → 45 ms", "#47". */
export const isMeasure = (text: string): boolean =>
  text.length <= 40 && MEASURE.test(text.replace(/[*`✅❌]/gu, "").trim());

/** Whether a labelled value keeps the log's books, and tells nothing of the lesson. */
export function isBookkeeping(label: string, value: string): boolean {
  const name = plainName(label);
  // "Issue: #47 Add search" names a ticket, not a problem.
  if (name === "issue") return /^\W{0,2}#\d+\b[^.]{0,80}$/.test(value);
  return (PROVENANCE.test(name) || RECORD_KEEPING.test(name)) && !instructs(value);
}
