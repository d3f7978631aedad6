import { maskCode } from "../../../text/code-spans.js";
import { plainName } from "./fields.js";

export const PARTICIPLE = String.raw`(?:\p{L}{2,}(?<!e)ed|seen|found|caught|hit|written|learnt|taught|met)`;
/** Who or what noticed it, when, and where it went. The form tells, whatever the verb: "Spotted by", "First seen". */
const PROVENANCE = new RegExp(
  String.raw`^(?:(?:first|last|date|times) ${PARTICIPLE}|(?:\p{L}+ly |first |last )?${PARTICIPLE}(?: up| out)? (?:by|in|on|at|after|during|from|via)|(?:added|promoted|reported|applies) to|added)$`,
  "u",
);
/** The same form can give the cause, the symptom or the cure, which are the lesson, or withdraw it. */
const EXPLAINS =
  /\b(?:caused|triggered|blocked|masked|failed|crashed|resulted|solved|prevented|avoided|mitigated|replaced|superseded|obsoleted|retracted|corrected)\b/;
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

export const isProvenance = (label: string): boolean =>
  PROVENANCE.test(plainName(label)) && !EXPLAINS.test(plainName(label));

/** Whether a labelled value keeps the log's books, and tells nothing of the lesson. */
export function isBookkeeping(label: string, value: string): boolean {
  const name = plainName(label);
  // "Issue: #47 Add search" names a ticket, not a problem.
  if (name === "issue") return /^\W{0,2}#\d+\b[^.]{0,80}$/.test(value);
  return (isProvenance(label) || RECORD_KEEPING.test(name)) && !instructs(value);
}
