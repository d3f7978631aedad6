import { oneLine } from "../text/clean.js";
import { mapProse, maskCode } from "../text/code-spans.js";
import { tokensOf } from "../text/tokens.js";

const NUMBERED = String.raw`(?:(?:PRs?|pull requests?|issues?|cycles?|stor(?:y|ies)|tickets?|iterations?) #?\d+|(?<![\w&])#\d+|\b[CL]\d{2,5}\b|\bUS-\d+|\b\d{4}-\d\d-\d\d\b)`;
const REFERENCE = new RegExp(NUMBERED, "i");
const ASIDE = new RegExp(String.raw` ?\([^()]{0,120}${NUMBERED}[^()]{0,120}\)`, "gi");
const PHRASE = new RegExp(
  String.raw`,? \b(?:as |like )?(?:seen |learned |found )?(?:in|on|per|from|since|see|for|during|at|by) ${NUMBERED}(?:(?:, |/| and )${NUMBERED}){0,9}(?!['’]s)`,
  "gi",
);
const LEADING = new RegExp(String.raw`^(?:(?:in|on|per) )?${NUMBERED}(?: \w+)? ?[—–:,-] ?`, "i");
const MOMENT =
  /,? \b(?:(?:in |for |during )?this (?:cycle|sprint|session|time|iteration|story|run)(?!['’]s)|next time|today|yesterday|again(?=[.,;]|$)|in (?:the )?future(?=[.,;]|$)|going forward|from now on)\b/gi;

/** For comparing texts: takes out cycle and PR numbers and "this time", even where the sentence suffers. */
export function withoutReferences(text: string): string {
  const bare = mapProse(text, (prose) =>
    prose.replace(ASIDE, "").replace(PHRASE, "").replace(MOMENT, "").replaceAll("**", ""),
  );
  return oneLine(bare.replace(LEADING, "").replace(/^[^\p{L}\p{N}`"'.@_$/<[(~-]+/u, ""));
}

const THIS_OCCASION =
  /\b(?:this|the (?:next|previous|last)) (?:cycle|sprint|session|time|iteration|story|PR|PRD|pass|phase|round)\b|\b(?:today|yesterday|tomorrow)\b|\b(?:lesson|rule|phase|step|task) #?\d/i;

/** Whether a reference, the occasion or the writer is still in the text. */
export function needsTheLog(text: string): boolean {
  const prose = maskCode(text);
  return REFERENCE.test(prose) || THIS_OCCASION.test(prose) || /(?<![\w/.-])(?:I(?![\w/.-])|[Mm]y\b|me\b)/.test(prose);
}

const POINTS =
  /\b(?:this|these|those|here|there|above|below|again|too|as well|same|the (?:new|file|function|method|class|variable|comment|line)|lines? \d+|\d+\.\d+)\b|^(?:\S+ ){1,2}(?:it|them)\b|\b(?:that|one)(?:[.,]| (?:in|into|to|for|with|out|up)\b)/i;
const IN_ANY_DIFF = new Set(tokensOf("add remove fix change comment line code file"));
const GENERALISES = /\b(?:an?|instead|rather|every|each|all|any|always|never|when|before|after|not)\b|n['’]t\b/i;

/** Whether a reviewer's words need the diff that they were written beside, as a chore does: "Fix the typo." */
export function needsTheDiff(text: string): boolean {
  const prose = maskCode(text);
  const isChore = tokensOf(text).length <= (/^\S+ the /.test(prose) ? 3 : 2) && !GENERALISES.test(prose);
  const namesNothing =
    tokensOf(text).filter((token) => !IN_ANY_DIFF.has(token)).length < (/^\S+ an? /.test(prose) ? 1 : 2);
  return POINTS.test(prose) || isChore || namesNothing;
}
