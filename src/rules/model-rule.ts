import { memoize, sum } from "../domain/collections.js";
import { removeInvisible, wasRedacted } from "../text/clean.js";
import { maskCode, sentencesOf, splitProse } from "../text/code-spans.js";
import { plural, truncate } from "../text/format.js";
import { tokensOf } from "../text/tokens.js";
import { saysNothing } from "./advice.js";
import { inventionIn, mentions, namesIn } from "./grounding.js";
import { opposes } from "./polarity.js";
import { needsTheLog } from "./references.js";
import { reverses } from "./relation.js";
import { ruleText } from "./rule-text.js";
import { RELATED, type Similarity } from "./similarity.js";

export const LONGEST_RULE = 350;

/** What a model's rule must follow from. */
export interface Grounds {
  /** What the entries say: a text for each episode, or one for several where a log keeps its own count. */
  episodes: readonly { text: string; times: number }[];
  /** The instructions that they give. */
  advice: readonly string[];
  /** Rules that it takes the place of. Each must survive in it. */
  replaces?: readonly string[];
  /** Whether several episodes of the log, cited or not, use a name. */
  isFamiliar?: (name: string) => boolean;
  /**
   * Set for remarks on code, whose lesson has to be put in more general words than theirs. A clause may then be the
   * model's own; what must recur is one that it took from a single remark, cited or not.
   */
  isCopied?: (clause: string) => boolean;
  /** How many of the episodes must teach it. */
  needed: number;
  /** Of the rule's `partsOf` and the episodes. */
  similarity: Similarity;
}

const JOINING =
  "and or but so then also plus after before when whenever while unless until if by because once where as";
const PART_END = new RegExp(`[.,;:](?= )| [—–] | (?:${JOINING.replaceAll(" ", "|")}) `, "gi");

/** A rule, and each clause of it: something can be smuggled into a sound rule as one more clause. */
export const partsOf = (wording: string): string[] => {
  const rule = asRule(wording);
  return [rule, ...splitProse(rule, PART_END)];
};

function asRule(wording: string): string {
  const text = ruleText(wording);
  return /[\p{Script=Latin}\d`)]$/u.test(text) ? `${text}.` : text;
}

const shareIn = (tokens: readonly string[], known: ReadonlySet<string>) =>
  tokens.filter((token) => known.has(token)).length / Math.max(1, tokens.length);

/** A model's wording as it may enter a playbook, or what is wrong with it, to follow "its rule". */
export function checkedRule(wording: string, grounds: Grounds): { rule: string } | { fault: string } {
  const rule = asRule(wording);
  const lost = (grounds.replaces ?? []).map((old) => lossIn(rule, old)).find(Boolean);
  const fault = faultOfForm(rule, wording) ?? lost ?? faultOfGrounds(rule, grounds);
  return fault === undefined ? { rule } : { fault };
}

function faultOfForm(rule: string, wording: string): string | undefined {
  if (saysNothing(rule)) return "names nothing to do";
  if (rule.length > LONGEST_RULE || sentencesOf(rule).length > 2) return "is longer than two short sentences";
  if (maskCode(wording).includes("<!--") || removeInvisible(wording) !== wording) return "holds hidden text";
  if (wasRedacted(rule)) return "holds something that was redacted";
  return needsTheLog(rule) ? "speaks of a cycle, a PR or its writer" : undefined;
}

function faultOfGrounds(
  rule: string,
  { episodes, advice, replaces = [], isFamiliar, isCopied, needed, similarity }: Grounds,
): string | undefined {
  const sources = [...replaces, ...episodes.map(({ text }) => text)];
  const invented = inventionIn(rule, sources, isFamiliar);
  if (invented !== undefined) return `names "${invented}", which the evidence does not`;
  const countOf = (says: (text: string) => boolean) =>
    sum(episodes.filter(({ text }) => says(text)).map(({ times }) => times));
  const isKept = (part: string) => shareIn(tokensOf(part), new Set(replaces.flatMap(tokensOf))) >= 0.5;
  const address = namesIn(rule).find(
    (name) => name.includes("://") && !isKept(name) && countOf((text) => mentions(text, name)) < needed,
  );
  if (address !== undefined) return `names "${address}", which too few entries do`;

  const wordsOf = memoize((text: string) => new Set(tokensOf(text)));
  const isBackedBy = (part: string, text: string, words: number) =>
    [...wordsOf(part)].filter((word) => wordsOf(text).has(word)).length >= words || similarity(part, text) >= RELATED;
  const isShort = (text: string) => wordsOf(text).size <= 4;
  const [, ...clauses] = partsOf(rule);
  const teaching = countOf((text) => isBackedBy(rule, text, isCopied || isShort(rule) || isShort(text) ? 1 : 2));
  if (teaching < needed) return `is not taught by ${plural(needed, "episode")}`;
  const stray = clauses.find(
    (clause) =>
      wordsOf(clause).size >= 3 &&
      !isKept(clause) &&
      (isCopied?.(clause) ?? true) &&
      countOf((text) => isBackedBy(clause, text, 1)) < Math.min(2, needed),
  );
  if (stray !== undefined) return `adds "${truncate(stray, 60)}", which does not recur`;
  return advice.filter((each) => reverses(rule, each)).length * 2 > advice.length
    ? "says the opposite of the evidence"
    : undefined;
}

function lossIn(rule: string, old: string): string | undefined {
  const dropped = namesIn(old).find((name) => !mentions(rule, name));
  if (dropped !== undefined) return `drops "${dropped}" from the rule that it rewords`;
  const keeps = shareIn(tokensOf(old), new Set(tokensOf(rule))) >= 0.5 && !opposes(rule, old);
  return keeps ? undefined : "loses what the rule that it rewords says";
}
