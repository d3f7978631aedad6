import { codeIn } from "../text/code-spans.js";
import { forbids } from "../text/negation.js";
import { tokensOf } from "../text/tokens.js";
import { baseOf, isOftenNoun } from "../text/verbs.js";
import { isCommonSubject, isKindOfText } from "./subjects.js";

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
/** Any other sign may be a verdict, as ❌ and ~~ are. */
const PLAIN = /^[\p{L}\p{M}\p{N}\s&,./()`-]*$/u;

const wordsIn = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

/**
 * What a heading or a label is about, if it can be shown to do no more than name a topic; else undefined. We cannot
 * know every way to say "never" or "only on staging", so each of its words must be accounted for. `names` are those of
 * the place where the rule stands.
 */
export function topicOf(label: string, rule: string, names = ""): string[] | undefined {
  if (!PLAIN.test(label) || forbids(label)) return undefined;
  const known = new Set(tokensOf(names));
  const parts = label.replace(/^[\d.)\s]+/, "").split(/ and |[\s&,./()`]+/i);
  const isFiller = (part: string) =>
    isKindOfText(part) || wordsIn(part).every((word) => known.has(tokensOf(word)[0] ?? ""));
  const words = parts.filter((part) => !isFiller(part)).flatMap(wordsIn);
  const isTopic = (word: string) => isCommonSubject(word) || isActivity(word) || isNamedBy(rule, word);
  return words.every(isTopic) ? words.flatMap(tokensOf) : undefined;
}

/** "Testing" or "Releases". The bare word might be an order, as "Stop" is. */
const isActivity = (word: string): boolean =>
  isOftenNoun(baseOf(word, "ing") ?? "") || (word.endsWith("s") && isOftenNoun(word.slice(0, -1)));

/** In code, or in another form: "Migrations" over "each migration". A word that negates has only one form. */
function isNamedBy(rule: string, word: string): boolean {
  const [stem] = tokensOf(word);
  if (stem === undefined) return false;
  const isOtherForm = (each: string) => each !== word && tokensOf(each)[0] === stem;
  return codeIn(rule).flatMap(wordsIn).includes(word) || wordsIn(rule).some(isOtherForm);
}
