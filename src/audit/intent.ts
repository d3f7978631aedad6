import { maskCode } from "../text/code-spans.js";
import { isFunctionWord } from "../text/tokens.js";
import type { Reference } from "./reference.js";

/** The playbooks' text just before and just after the commit that removed what a reference names. */
export interface Around {
  before: string;
  after: string;
}

/** These only ever withhold a finding, and only for a line that was written once the thing had gone. */
const SPEAKS_OF_PAST =
  /\b(?:remov|delet|drop|deprecat|legacy|obsolete|former|previous|old\b|renam|moved|migrat|replac|retir|supersed|gone\b|was\b|were\b|no\b|not\b|never|avoid|instead|without|histor)|n['’]t\b|❌|→|->/i;
/** A name that stands as a specimen of its kind. */
const SHOWS_A_SHAPE = /camel ?case|pascal ?case|snake.case|kebab.case|\bnaming\b/i;

/** "No `retryQueue` here": a name that is only warned off does no harm once it is gone. */
const DISOWNS = /(?:\b(?:no|not|never|without|avoid|instead of|rather than)\b|n['’]t\b)(?:[^.;:,()]|\.\w){0,40}$/i;

/** "Don't keep a cache (e.g. `Cart.totals`)": an example of what is forbidden need not exist. */
function isForbiddenExample({ ref, context }: Reference): boolean {
  const [sentence = ""] = context
    .slice(0, Math.max(0, context.lastIndexOf(ref)))
    .split(/(?<!\be\.g)[.;!?]\s/)
    .slice(-1);
  return (
    /^\W*(?:don['’]t|do not|never|avoid)\b/im.test(sentence) && /\b(?:e\.g\.,?|such as)\s+`?[\w.]*$/.test(sentence)
  );
}

const hasLine = (text: string, line: string) => text.includes(line.trim());

/** We can tell what a line says of the past only in English, and it says nothing of it if it has next to no prose. */
function isPlain({ source, context }: Reference): boolean {
  const words =
    maskCode(source)
      .replace(/`x*`/g, "")
      .match(/\p{L}+/gu) ?? [];
  const isReadable =
    !/[^\P{L}\p{ASCII}]/u.test(source) &&
    (words.length <= 3 || words.some((word) => word.length > 2 && isFunctionWord(word)));
  return isReadable && !SPEAKS_OF_PAST.test(`${source}\n${context}`);
}

/**
 * Whether a line was written to tell of something that is there. One that is older than the removal was. One that came
 * with it, or later, may say that the thing is gone, or must not come back.
 */
export function isMeantAsPresent(reference: Reference, { before, after }: Around): boolean {
  const { kind, source, column, context } = reference;
  if (
    kind === "symbol" &&
    (SHOWS_A_SHAPE.test(context) ||
      isForbiddenExample(reference) ||
      DISOWNS.test(source.slice(Math.max(0, column - 80), column)))
  )
    return false;
  if (hasLine(before, reference.source)) return true;
  if (hasLine(after, reference.source) || !isPlain(reference)) return false;
  // What was copied in after it had gone must name it beyond doubt: a common name may only happen to have been used.
  return before.includes(reference.ref) || isUnmistakable(reference);
}

function isUnmistakable(reference: Reference): boolean {
  if (reference.kind === "path") return /\/./.test(reference.target);
  return reference.kind === "command" || (reference.isMarked && /[a-z][A-Z].*[a-z][A-Z]|_.*_/.test(reference.ref));
}
