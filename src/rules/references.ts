import { oneLine } from "../text/clean.js";
import { mapProse, maskCode } from "../text/code-spans.js";

const NUMBERED = String.raw`(?:(?:PRs?|pull requests?|issues?|cycles?|stor(?:y|ies)|tickets?|iterations?) #?\d+|(?<![\w&])#\d+|\b[CL]\d{2,5}\b|\bUS-\d+|\b\d{4}-\d\d-\d\d\b)`;
const REFERENCE = new RegExp(NUMBERED, "i");
const ASIDE = new RegExp(String.raw` ?\([^()]{0,120}${NUMBERED}[^()]{0,120}\)`, "gi");
const PHRASE = new RegExp(
  String.raw`,? \b(?:as |like )?(?:seen |learned |found )?(?:in|on|per|from|since|see|for|during|at|by) ${NUMBERED}(?:(?:, |/| and )${NUMBERED}){0,9}(?!['’]s)`,
  "gi",
);
const LEADING = new RegExp(String.raw`^(?:(?:in|on|per) )?${NUMBERED}(?: \w+)? ?[—–:,-] ?`, "i");
const MOMENT =
  /,? \b(?:(?:in |for |during )?this (?:cycle|sprint|session|time|iteration|story|run)|next time|today|yesterday|again(?=[.,;]|$)|in (?:the )?future(?=[.,;]|$)|going forward|from now on)\b/gi;

/** Takes out what only a reader of the log understands: cycle and PR numbers, "this time". */
export function withoutReferences(text: string): string {
  const bare = mapProse(text, (prose) =>
    prose.replace(ASIDE, "").replace(PHRASE, "").replace(MOMENT, "").replaceAll("**", ""),
  );
  return oneLine(bare.replace(LEADING, "").replace(/^[^\p{L}\p{N}`"'.@_$/<[(~-]+/u, ""));
}

/** Whether a reference or the writer is still in the text. */
export function needsTheLog(text: string): boolean {
  const prose = maskCode(text);
  return REFERENCE.test(prose) || /(?<![\w/.-])(?:I(?![\w/.-])|[Mm]y\b|me\b)/.test(prose);
}

/** The last resort for a text that cannot do without its references. */
export function generalised(text: string): string {
  return mapProse(text, (prose) =>
    prose
      .replace(new RegExp(NUMBERED, "gi"), (found) =>
        /^(?:PR|pull|#)/i.test(found) ? "a PR" : /^issue/i.test(found) ? "an issue" : "earlier work",
      )
      .replace(/\bI am\b|\bI['’]m\b/g, "you are")
      .replace(/\bI was\b/g, "you were")
      .replace(/(?<![\w/.-])(?:I(?![\w/.-])|me\b)/g, "you")
      .replace(/(?<![\w/.-])[Mm]y(?= |self)/g, "your"),
  );
}
