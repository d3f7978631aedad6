import type { Statement } from "../domain/reflection.js";
import { type Passage, whollyOf } from "../evidence/passages.js";
import { lessonsOf } from "../sources/lookup.js";
import { wasRedacted } from "../text/clean.js";
import { maskCode, sentencesOf, spansOf, withoutBold } from "../text/code-spans.js";
import { forbids } from "../text/negation.js";
import { essenceOf, isForeignScript, isFunctionWord, tokensOf } from "../text/tokens.js";
import { isVerb } from "../text/verbs.js";
import { saysNothing } from "./advice.js";
import { instructs, type Manner, mannerOf, tellsOfEvents } from "./mood.js";
import { needsTheDiff, needsTheLog } from "./references.js";
import { ruleText } from "./rule-text.js";

/** A whole bullet or paragraph of the evidence, with what governs it, as it would enter a playbook. */
export interface Quote extends Manner {
  text: string;
  sentences: number;
  statement: Statement;
  passage: Passage;
  /** Whether it could stand as a rule at all. */
  fit: boolean;
}

const LONGEST_QUOTE = 420;

// These only ever hold a passage back. None changes a word of it.

/** It opens by pointing at something that came before it. */
const LEANS =
  /^(?:this|that|these|those|it|they|such|also|additionally|furthermore|similarly|likewise|and|so|therefore|hence|thus|same|both|specifically|for (?:example|instance)|e\.g|must|should|needs?|requires?)\b|^(?:\S+ ){1,2}(?:it|them|this|that|these|those|so)(?:[.,]| (?:in|to|for|with|before|after|when|on|by|as|instead)\b)/i;
/** Work that is still to be done once, or how things stood. */
const PASSING =
  /\b(?:TODO|TBD|for now|not yet|pending|pre-?existing|currently|follow-up:|queued|(?:next|future|later):|(?:next|future|remaining) (?:tasks?|steps?|story|stories|priority|work|optimi[sz]ation|improvement|enhancement)s?(?::| is\b))/i;
/** "[Performance] " before a title. */
const TAGS = /^.*\] (?=.{12})/;
const PAIRS = ["()", "[]", "{}", "“”", "（）", "「」"];

/** Nothing is left open, and it does not end where a list or a block of code was to follow. */
function isWhole(text: string): boolean {
  const prose = spansOf(text)
    .map((span) => (span.code ? "" : span.text))
    .join("");
  const count = (mark: string) => prose.split(mark).length - 1;
  const balanced = PAIRS.every((pair) => count(pair.charAt(0)) === count(pair.charAt(1)));
  return (
    balanced &&
    count('"') % 2 === 0 &&
    !count("`") &&
    !/(?:[:,…]|\.\.\.|\b(?:like|as|e\.g|and|or|with))\.?$|: ?\./.test(maskCode(text))
  );
}

/** "Use a map instead": of what, the quote does not say. */
function isBareAlternative(text: string): boolean {
  const masked = maskCode(text);
  const before = masked.slice(0, Math.max(0, masked.search(/\binstead(?! of)\b/i)));
  return before !== "" && !/\b(?:never|not|avoid|stop)\b|n['’]t\b|[.;—–] /i.test(before);
}

/** A capital and a full stop are all that a quote is given. */
function finished(text: string): string {
  const rule = ruleText(text).replace(/[\s;,]{1,9}$/, "");
  const capitalised = rule.replace(/^\p{Ll}(?=[\p{Ll}'’-]*[ ,])/u, (first) =>
    isVerb(rule.split(" ", 1).join()) || isFunctionWord(rule.split(/[ '’]/, 1).join()) ? first.toUpperCase() : first,
  );
  return /[.!?。！？…:](?:["”')]|\*\*)?$/.test(capitalised) || isForeignScript(rule) ? capitalised : `${capitalised}.`;
}

/**
 * What is labelled as the advice can do without its entry's title, if that only names the occasion. A condition, such
 * as "Only on the preview database", is in the other entries' titles too, and not in the advice.
 */
function withoutOwnTitle(statement: Statement, passage: Passage, group: readonly Passage[]): Statement {
  const { title } = passage.reflection;
  if (!statement.advice || title === undefined) return statement;
  const said = new Set(tokensOf(statement.text));
  const others = group.filter((other) => other !== passage).map(({ reflection }) => tokensOf(reflection.title ?? ""));
  const isShared = (word: string) => others.filter((words) => words.includes(word)).length >= 0.75 * others.length;
  const words = tokensOf(title.replace(TAGS, ""));
  const isCondition = words.filter((word) => !said.has(word) && isShared(word)).length * 2 >= words.length;
  if (isCondition || forbids(title)) return statement;
  return { ...statement, leads: statement.leads?.filter((lead) => essenceOf(lead) !== essenceOf(title)) };
}

function quoteOf(statement: Statement, passage: Passage): Quote {
  const whole = whollyOf(statement);
  const text = finished(whole);
  const [own, prose] = [withoutBold(statement.text), withoutBold(text)];
  const manner = mannerOf(statement);
  const standsAlone =
    whole.length <= LONGEST_QUOTE &&
    !LEANS.test(maskCode(own)) &&
    !tellsOfEvents(statement) &&
    !isBareAlternative(prose) &&
    !needsTheLog(prose) &&
    isWhole(prose);
  // What is suggested after a multi-agent task is for its orchestrator, not for every agent.
  const isForAll =
    !passage.reflection.task && !PASSING.test(maskCode(prose)) && (manner.leads || !/\bstill\b/.test(prose));
  // "There should be no changes to the lock file" is true of one pull request.
  const outlivesReview =
    !lessonsOf(passage).speaksOfDiff || (manner.mood === "order" && manner.leads && !needsTheDiff(own));
  const fit =
    instructs(manner.mood) && standsAlone && isForAll && outlivesReview && !wasRedacted(text) && !saysNothing(own);
  return { text, ...manner, sentences: sentencesOf(prose).length, statement, passage, fit };
}

/** The quotes that a passage offers for the rule of its group. Where it says what to do, its story offers none. */
export function quotesOf(passage: Passage, group: readonly Passage[] = [passage]): Quote[] {
  const advice = passage.statements.filter((each) => each.advice);
  return (advice.length ? advice : passage.statements).map((statement) =>
    quoteOf(withoutOwnTitle(statement, passage, group), passage),
  );
}
