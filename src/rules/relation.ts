import { memoize } from "../domain/collections.js";
import { codeIn, maskCode } from "../text/code-spans.js";
import { overlap, tokensOf } from "../text/tokens.js";
import { opposes } from "./polarity.js";
import { RELATED, SAME, type Similarity } from "./similarity.js";

/** Close enough to be the same rule if one text also holds nearly all of the other's words, or to be its opposite. */
const CLOSE = 0.45;

/** A guess at how two rules relate. It is enough to hold one back, and never to say that it is written already. */
export function relationOf(a: string, b: string, similarity: Similarity): "same" | "opposite" | undefined {
  const score = similarity(a, b);
  if (score < CLOSE) return undefined;
  if (opposes(a, b)) return swapsObject(a, b) ? undefined : "opposite";
  const [own, other] = [new Set(tokensOf(a)), new Set(tokensOf(b))];
  const contained = own.size >= 3 && [...own].filter((token) => other.has(token)).length >= 0.8 * own.size;
  return (score >= SAME || contained) && !swapsObject(a, b) ? "same" : undefined;
}

/** Whether a person should see two rules side by side: they may be one rule, two at odds, or two choices of one thing. */
export function isClose(a: string, b: string, similarity: Similarity): boolean {
  const score = similarity(a, b);
  if (score < RELATED || swapsObject(a, b)) return false;
  if (relationOf(a, b, similarity) ?? opposes(a, b)) return true;
  const [own, other] = [new Set(tokensOf(a)), new Set(tokensOf(b))];
  const shared = [...own].filter((token) => other.has(token)).length;
  return score >= CLOSE && shared >= 2 && shared >= Math.max(own.size, other.size) - 1;
}

/** "Run the linter before pushing" and "Run the tests before pushing": one frame, and two rules. */
export function swapsObject(a: string, b: string, tokens: (text: string) => string[] = tokensOf): boolean {
  const [[verb, object = "", ...rest], [otherVerb, otherObject = "", ...otherRest]] = [tokens(a), tokens(b)];
  if (verb !== otherVerb || !rest.length || !otherRest.length || rest.length > 6) return false;
  const mentions = (word: string, words: string[]) => words.some((each) => each.includes(word) || word.includes(each));
  if (mentions(object, [otherObject, ...otherRest]) || mentions(otherObject, rest)) return false;
  return (
    rest.at(-1) === otherRest.at(-1) &&
    overlap(new Set(rest), new Set(otherRest)) >= 0.5 &&
    rest.length + otherRest.length <= 5
  );
}

/** Whether two statements of a log must stay apart, however alike they are. */
export function clashFinder(): (a: string, b: string) => boolean {
  const tokens = memoize(tokensOf);
  return (a, b) => a !== b && (swapsObject(a, b, tokens) || reverses(a, b, tokens));
}

/**
 * The opposite advice in nearly the same words. A log describes mistakes as often as it gives advice, so within one,
 * anything looser would split a lesson from the story of how it was learned.
 */
export function reverses(a: string, b: string, tokens: (text: string) => string[] = tokensOf): boolean {
  if (a.length > 400 || b.length > 400) return false;
  const [own, other] = [tokens(a), tokens(b)];
  const shared = own.filter((token) => other.includes(token)).length;
  return shared >= 0.35 * (own.length + other.length - shared) && opposes(a, b);
}

const SAYS_WHEN = /\b(?:before|after|always|must)\b/i;

/** Whether a text names a command, and not a longer one that begins like it. */
function namesCommand(text: string, command: string): boolean {
  const inCode = codeIn(text).some((code) => ` && ${code} && `.includes(` && ${command} && `));
  return inCode || `${maskCode(text).replace(/[.,](?= |$)/g, "")} `.includes(` ${command} `);
}

/**
 * For rules from failed runs, which are all alike but for their command and its folder. Another text is on the same
 * subject only if it names that command, and then it is enough that it says when to run it.
 */
export function relationToCheck(rule: string, other: string, similarity: Similarity): "same" | "opposite" | undefined {
  const [command = "", folder] = codeIn(rule);
  const otherFolder = / in `([^`]+)`/.exec(other)?.[1];
  if (!namesCommand(other, command) || (otherFolder !== undefined && otherFolder !== folder)) return undefined;
  return relationOf(rule, other, similarity) ?? (SAYS_WHEN.test(other) ? "same" : undefined);
}
