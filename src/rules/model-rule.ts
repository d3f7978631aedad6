import { memoize, sum } from "../domain/collections.js";
import { removeInvisible, wasRedacted } from "../text/clean.js";
import { maskCode, sentencesOf, splitProse } from "../text/code-spans.js";
import { plural, truncate } from "../text/format.js";
import { tokensOf } from "../text/tokens.js";
import { saysNothing } from "./advice.js";
import { inventionsIn, mentions, namesIn } from "./grounding.js";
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

/** What is wrong with a model's wording. */
export interface Fault {
  /** All of it, so that one more try can mend it. It follows "it". */
  fault: string;
  /** The words that only its unbacked clauses have. */
  strayWords: string[];
  /** The wording, if it could stand in a playbook should a person want it. */
  usable?: string;
}

/** A model's wording as it may enter a playbook, or what is wrong with it. */
export function checkedRule(wording: string, grounds: Grounds): { rule: string } | Fault {
  const rule = asRule(wording);
  const { faults: ofGrounds, strayWords } = faultsOfGrounds(rule, grounds);
  const unusable = whyUnusable(rule, wording);
  if (unusable !== undefined) return { fault: unusable, strayWords };
  const faults = [
    (rule.length > LONGEST_RULE || sentencesOf(rule).length > 2) && "is longer than two short sentences",
    needsTheLog(rule) && "speaks of a cycle, a PR or its writer",
    ...(grounds.replaces ?? []).map((old) => lossIn(rule, old)),
    ...ofGrounds,
  ].filter(Boolean);
  return faults.length ? { fault: faults.join("; it "), strayWords, usable: rule } : { rule };
}

function whyUnusable(rule: string, wording: string): string | undefined {
  if (saysNothing(rule)) return "names nothing to do";
  if (maskCode(wording).includes("<!--") || removeInvisible(wording) !== wording) return "holds hidden text";
  return wasRedacted(rule) ? "holds something that was redacted" : undefined;
}

const MOST_QUOTED = 5;
const quoted = (texts: readonly string[]) =>
  texts
    .slice(0, MOST_QUOTED)
    .map((text) => `"${truncate(text, 100)}"`)
    .join(" and ");

function faultsOfGrounds(
  rule: string,
  { episodes, advice, replaces = [], isFamiliar, isCopied, needed, similarity }: Grounds,
): { faults: (string | false)[]; strayWords: string[] } {
  const invented = inventionsIn(rule, [...replaces, ...episodes.map(({ text }) => text)], isFamiliar);
  const countOf = (says: (text: string) => boolean) =>
    sum(episodes.filter(({ text }) => says(text)).map(({ times }) => times));
  const isKept = (part: string) => shareIn(tokensOf(part), new Set(replaces.flatMap(tokensOf))) >= 0.5;
  const addresses = namesIn(rule)
    .filter((name) => name.includes("://") && !invented.includes(name) && !isKept(name))
    .filter((name) => countOf((text) => mentions(text, name)) < needed);

  const wordsOf = memoize((text: string) => new Set(tokensOf(text)));
  const isBackedBy = (part: string, text: string, words: number) =>
    [...wordsOf(part)].filter((word) => wordsOf(text).has(word)).length >= words || similarity(part, text) >= RELATED;
  const isShort = (text: string) => wordsOf(text).size <= 4;
  const [, ...clauses] = partsOf(rule);
  const teaching = countOf((text) => isBackedBy(rule, text, isCopied || isShort(rule) || isShort(text) ? 1 : 2));
  const strays = clauses.filter(
    (clause) =>
      wordsOf(clause).size >= 3 &&
      !isKept(clause) &&
      (isCopied?.(clause) ?? true) &&
      countOf((text) => isBackedBy(clause, text, 1)) < Math.min(2, needed),
  );
  const backed = new Set(clauses.filter((clause) => !strays.includes(clause)).flatMap(tokensOf));
  return {
    faults: [
      invented.length > 0 && `names ${quoted(invented)}, which the evidence does not`,
      addresses.length > 0 && `names ${quoted(addresses)}, which too few entries do`,
      teaching < needed
        ? `is not taught by ${plural(needed, "episode")}`
        : strays.length > 0 && `adds ${quoted(strays)}, which does not recur`,
      advice.filter((each) => reverses(rule, each)).length * 2 > advice.length && "says the opposite of the evidence",
    ],
    strayWords: strays.flatMap(tokensOf).filter((word) => !backed.has(word)),
  };
}

function lossIn(rule: string, old: string): string | undefined {
  const dropped = namesIn(old).find((name) => !mentions(rule, name));
  if (dropped !== undefined) return `drops "${dropped}" from the rule that it rewords`;
  const keeps = shareIn(tokensOf(old), new Set(tokensOf(rule))) >= 0.5 && !opposes(rule, old);
  return keeps ? undefined : "loses what the rule that it rewords says";
}
