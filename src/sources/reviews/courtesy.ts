import { maskCode } from "../../text/code-spans.js";
import { isForeignScript, tokensOf } from "../../text/tokens.js";
import { isVerb } from "../../text/verbs.js";

const PRAISE = `thanks thank thx ty nice great good awesome amazing excellent perfect cool neat lovely love beautiful brilliant
  fantastic wonderful clever elegant lgtm sgtm kudos bravo wow glad appreciate appreciated approve approved praise`;
const KIND_WORDS = new Set(tokensOf(PRAISE));
/** What is said of any work, kindly or in passing. */
const FILLER = new Set(
  tokensOf(`${PRAISE} look looks work job catch find idea stuff really lot pr change changes contribution overall ok okay
  yes yeah ah oh hmm hi hey ditto comment comments left few couple minor small nit nits inline merge ship fix fixes
  sense make makes see question questions suggestion suggestions thing things well`),
);

/** It wants something, or finds something wrong. */
const WANTS =
  /\?|\b(?:but|however|though|although|please|should|could|would|must|needs?|let['’]s|instead|consider|maybe|prefer|to have|not|no|never)\b|n['’]t\b/i;
const FAULT = /\b(?:missing|forgot|wrong|typos?|redundant|duplicated?|leftover|un(?!der)\w+(?:ed|ary|afe|clear))\b/i;

/** "Thanks!", "Same here.": a sentence from which nothing can be learned. */
export const isCourtesy = (sentence: string): boolean =>
  !sentence.includes("`") && tokensOf(sentence).every((token) => FILLER.has(token));

/** "Add a test", "Looks good, just add a test", "Best is to add a test". */
function givesAnOrder(prose: string): boolean {
  const clauses = prose.split(/[,:;] | is to /).map((clause) => clause.replace(/^(?:just|also|only|now) /i, ""));
  return clauses.some((clause) => {
    const [verb = ""] = clause.split(" ", 1);
    return isVerb(verb) && verb !== clause && !tokensOf(verb).some((token) => KIND_WORDS.has(token));
  });
}

const asks = (prose: string) => WANTS.test(prose) || givesAnOrder(prose);

/** A sentence that only speaks well of something, however exactly it names it. */
export function isPraise(sentence: string): boolean {
  const prose = maskCode(sentence);
  const isKind =
    tokensOf(prose).some((token) => KIND_WORDS.has(token)) || /\bI (?:really )?like\b|\bwell done\b/i.test(prose);
  return isKind && !asks(prose);
}

/** In another script, nothing tells a request from an explanation. */
export const wantsSomething = (sentence: string): boolean =>
  asks(maskCode(sentence)) || isForeignScript(sentence) || (FAULT.test(maskCode(sentence)) && !isPraise(sentence));
