import type { Statement } from "../domain/reflection.js";
import type { Passage } from "../evidence/passages.js";
import { fieldNamed } from "../sources/logs/markdown/fields.js";
import { wasRedacted } from "../text/clean.js";
import { maskCode, sentencesOf, spansOf } from "../text/code-spans.js";
import { isForeignScript, isFunctionWord } from "../text/tokens.js";
import { isVerb } from "../text/verbs.js";
import { saysNothing } from "./advice.js";
import { instructs, type Manner, moodOf } from "./mood.js";
import { needsTheDiff, needsTheLog, withoutAsides } from "./references.js";
import { ruleText } from "./rule-text.js";
import { asOrder, withoutCourtesy } from "./safe-changes.js";

/** A sentence or two of the evidence, in the form in which they would enter a playbook. */
export interface Quote extends Manner {
  text: string;
  sentences: number;
  /** The statement that it is from, and whether it opens that. */
  statement: Statement;
  opens: boolean;
  passage: Passage;
  /** Whether it could stand as a rule at all. */
  fit: boolean;
}

const MOST_SENTENCES = 8;
const LONGEST = 420;

const LABEL = /^[^\p{L}\p{N}`"'.@_$/<[(~-]*(?:([\p{L}][\p{L} /&-]{0,40}?)(?: ?\([^()]{0,30}\))?[:：] )?/u;
const EMPHASIS =
  /^(?:important|critical|warning|caution|reminder|remember|useful context|convention|best practice|key point)$/i;

/** A label that only says what kind of note follows goes. One that names the subject, or says "don't", stays. */
function withoutLabel(written: string): string {
  const sentence = written.replace(/^(?:\(\d\d?\)|\[[A-Z]{3,10}\]|(?:Rule|Lesson) \d+[^:]{0,30}:) /, "");
  const [whole = "", label] = LABEL.exec(sentence) ?? [];
  if (/^\W*[❌✗✘🚫⛔]/u.test(sentence)) return sentence;
  if (label === undefined) return sentence.slice(whole.length);
  const field = fieldNamed(label);
  const saysNoMore = (field === "lesson" || field === "advice") && !/ for (?!next|future)/.test(label);
  return saysNoMore || EMPHASIS.test(label) ? sentence.slice(whole.length) : sentence.slice(whole.indexOf(label));
}

/** It means something else, or nothing, without the sentence before it. */
const COMPLETES =
  /^(?:instead|rather|otherwise|then|but|except|unless|however|or|if (?:so|not|true|yes|it|they)|in (?:that|this) case)\b|\binstead(?! of)\b/i;
const LEANS =
  /^(?:this|that|these|those|it|they|such|also|additionally|furthermore|similarly|likewise|and|so|therefore|hence|thus|same|both|specifically|for (?:example|instance)|e\.g|must|should|needs?|requires?)\b|^(?:\S+ ){1,2}(?:it|them|this|that|these|those|so)(?:[.,]| (?:in|to|for|with|before|after|when|on|by|as|instead)\b)/i;
const PROHIBITS = /(?:^|, )(?:never|do not|don['’]t|avoid|stop)\b/i;
/** Work that is still to be done once, or how things stood. */
const PASSING =
  /\b(?:TODO|TBD|for now|not yet|pending|pre-?existing|currently|follow-up:|queued|(?:next|future|later):|(?:next|future|remaining) (?:tasks?|steps?|story|stories|priority|work|optimi[sz]ation|improvement|enhancement)s?(?::| is\b))/i;
const INSISTS = /\b(?:always|never|must|do not|don['’]t)\b/i;
const PAIRS = ["()", "[]", "{}", "“”", "（）", "「」"];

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

function finished(text: string): string {
  const rule = ruleText(text).replace(/[\s;,]{1,9}$/, "");
  const capitalised = rule.replace(/^\p{Ll}(?=[\p{Ll}'’-]*[ ,])/u, (first) =>
    isVerb(rule.split(" ", 1).join()) || isFunctionWord(rule.split(/[ '’]/, 1).join()) ? first.toUpperCase() : first,
  );
  return /[.!?。！？…:]["”')]?$/.test(capitalised) || isForeignScript(rule) ? capitalised : `${capitalised}.`;
}

interface Sentence extends Manner {
  text: string;
  /** It cannot open a quote. */
  leans: boolean;
  completes: boolean;
}

function sentencesIn({ text, kind, advice }: Statement, isRemark: boolean): Sentence[] {
  return sentencesOf(text.slice(0, 3000)).map((written, at) => {
    const plain = withoutAsides(withoutLabel(withoutAsides(written)));
    const sentence = isRemark ? withoutCourtesy(asOrder(plain)) : asOrder(plain);
    const masked = maskCode(sentence);
    const completes = at > 0 && COMPLETES.test(masked);
    return {
      text: sentence,
      ...moodOf(sentence, kind !== "lesson" && !advice && sentence === plain),
      leans: completes || LEANS.test(masked),
      completes,
    };
  });
}

/** "Never do this. Do that." is one rule, and its second half is the useful one. */
const belongTogether = (first: Sentence, next: Sentence | undefined) =>
  next !== undefined &&
  (next.completes || (PROHIBITS.test(maskCode(first.text)) && next.mood === "order" && !PROHIBITS.test(next.text)));

function quotesIn(statement: Statement, passage: Passage): Quote[] {
  const isRemark = passage.reflection.remark !== undefined;
  const sentences = sentencesIn(statement, isRemark);
  return sentences.slice(0, MOST_SENTENCES).flatMap((first, at) => {
    const second = sentences[at + 1];
    const needsSecond = instructs(first.mood) && belongTogether(first, second);
    const mayPair =
      !isRemark &&
      second &&
      second.mood !== "report" &&
      first.mood !== "report" &&
      (instructs(first.mood) || second.leans);
    const spans = [...(needsSecond ? [] : [[first]]), ...(second && (needsSecond || mayPair) ? [[first, second]] : [])];
    return spans.map((span): Quote => {
      const text = finished(span.map((each) => finished(each.text)).join(" "));
      const { mood, leads } = span.find((each) => instructs(each.mood)) ?? first;
      const last = span.at(-1) ?? first;
      const isCutShort = instructs(last.mood) && belongTogether(last, sentences[at + span.length]);
      const standsAlone =
        !first.leans &&
        !isBareAlternative(text) &&
        !isCutShort &&
        !needsTheLog(text) &&
        isWhole(text) &&
        text.length <= LONGEST;
      // What is suggested after a multi-agent task is for its orchestrator, not for every agent.
      const isForAll = !passage.reflection.task && !PASSING.test(maskCode(text)) && (leads || !/\bstill\b/.test(text));
      // "There should be no changes to the lock file" is true of one pull request.
      const outlivesReview = !isRemark || (first.mood === "order" && first.leads && !needsTheDiff(text));
      const fit =
        instructs(mood) && standsAlone && isForAll && outlivesReview && !wasRedacted(text) && !saysNothing(text);
      return {
        text,
        mood,
        leads: leads && instructs(first.mood),
        sentences: span.length,
        statement,
        opens: at === 0,
        passage,
        fit,
      };
    });
  });
}

/** Every quote that a passage offers. Its title counts where that insists: a plain order there names the task. */
export function quotesOf(passage: Passage): Quote[] {
  const { statements, reflection } = passage;
  // Where an entry says what to do, its account of the mistake is no source for the rule.
  const sources = statements.filter(
    (each) => each.kind !== "improve" || each.advice === true || !statements.some(({ advice }) => advice),
  );
  const [first] = statements;
  const titled = first && reflection.title && statements.length === reflection.statements.length;
  const title = titled
    ? quotesIn({ ...first, kind: "improve", advice: undefined, text: reflection.title ?? "" }, passage)
    : [];
  return [
    ...sources.flatMap((statement) => quotesIn(statement, passage)),
    ...title.filter(({ fit, text }) => fit && INSISTS.test(text)),
  ];
}
