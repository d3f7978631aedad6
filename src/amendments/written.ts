import { maxBy, memoize, unique } from "../domain/collections.js";
import { wordCosine, wordWeigher } from "../patterns/tfidf.js";
import { appliesTo } from "../playbooks/audience.js";
import { isWithin } from "../playbooks/packages.js";
import type { WrittenRule } from "../playbooks/rules.js";
import { SECTIONS, type Target } from "../playbooks/targets.js";
import { topicOf } from "../playbooks/topics.js";
import type { Similarity } from "../rules/similarity.js";
import { isRecast, provenRelation } from "../rules/verbatim.js";
import { sentencesOf, withoutBold } from "../text/code-spans.js";
import { essenceOf, tokensOf } from "../text/tokens.js";

/** A line that is close to a lesson, though code cannot tell whether it says the same. */
export interface SimilarLine {
  file: string;
  /** Absent for a proposal, which is not in its file yet. */
  line?: number;
  text: string;
  amendmentId?: string;
  /** Set if it is not known that its file applies where the lesson was learned. Empty if it is read only on request. */
  globs?: string[];
}

/** What the playbooks have to do with a lesson. */
export interface Standing {
  covered?: WrittenRule;
  contradicted?: WrittenRule;
  similar?: SimilarLine;
}

export type Reach = Pick<Target, "file" | "sites"> & Partial<Pick<Target, "section">>;

/**
 * Whether those who learned a lesson read a rule; undefined if that is not known. What another role's playbook says
 * never reaches this role, nor a package's a lesson that was learned elsewhere.
 */
export function reaches(rule: WrittenRule, target: Reach | undefined): boolean | undefined {
  const { file, ownRoles, folder, globs } = rule;
  const sites = target?.sites ?? [];
  if (file === target?.file) return true;
  if (ownRoles || (folder !== undefined && !isWithin(folder, sites))) return false;
  return appliesTo({ globs }, sites);
}

export function similarLine(rule: WrittenRule, target: Reach | undefined): SimilarLine {
  const { file, line, passage, amendmentId, globs } = rule;
  return { file, line, text: passage, amendmentId, ...(!reaches(rule, target) && { globs }) };
}

/** A title may repeat its file's name. In a folder of rules that name is free, and could be "forbidden.md". */
function namesAround({ file, globs }: WrittenRule, target: Reach | undefined): string {
  const isFreelyNamed = /(?:rules|instructions)\//.test(file) && !globs?.length;
  return [isFreelyNamed ? "" : file, target?.section, ...Object.values(SECTIONS)].join(" ");
}

/** The headings and lead-ins that say more of a rule than its topic. */
export const conditionsOf = (rule: WrittenRule, target: Reach | undefined): string[] =>
  rule.leads.filter((lead) => !topicOf(withoutBold(lead).replace(/:$/, ""), rule.text, namesAround(rule, target)));

/** Whether a rule's own words are all that it says, so that others can take their place. */
export const standsAlone = (rule: WrittenRule, target: Reach | undefined): boolean =>
  rule.passage.endsWith(rule.text) && !conditionsOf(rule, target).length;

/** Fewer words than this are alike by chance. */
const FEWEST_WORDS = 3;

/** A text and its sentences. They serve to find what is close; nothing is claimed of a part. */
export const partsOf = (text: string): string[] =>
  unique([text, ...sentencesOf(text).filter((sentence) => tokensOf(sentence).length >= FEWEST_WORDS)]);

export const partsOfRule = ({ text, passage }: WrittenRule): string[] => unique([...partsOf(text), passage]);

export interface Comparison {
  similarity: Similarity;
  isClose: (a: string, b: string) => boolean;
}

/** `quotes` are what the lesson's episodes say. */
export function standingOf(
  lesson: string,
  target: Reach | undefined,
  rules: readonly WrittenRule[],
  { similarity, isClose }: Comparison,
  quotes: readonly string[] = [],
): Standing {
  const own = partsOf(lesson);
  const wordings = unique([lesson, ...unique(quotes).filter((quote) => isRecast(lesson, quote))]);
  const near = rules.flatMap((rule) => {
    const reach = reaches(rule, target);
    if (reach === false) return [];
    const scores = partsOfRule(rule).flatMap((part) =>
      own.filter((each) => isClose(each, part)).map((each) => similarity(each, part)),
    );
    if (!scores.length && essenceOf(rule.text) !== essenceOf(lesson)) return [];
    const names = namesAround(rule, target);
    const relation = wordings.map((each) => provenRelation(each, rule.passage, names)).find(Boolean);
    return [{ rule, proven: reach && relation, score: relation ? Infinity : Math.max(0, ...scores) }];
  });
  const closest = maxBy(near, ({ score }) => score);
  return {
    covered: near.find(({ proven }) => proven === "same")?.rule,
    contradicted: near.find(({ proven }) => proven === "opposite")?.rule,
    similar: closest && similarLine(closest.rule, target),
  };
}

/** Playbooks have thousands of lines, so only those that share words with a rule are compared by meaning. */
const SHORTLIST = 12;

export function shortlistsFor(texts: readonly string[], rules: readonly WrittenRule[]): Map<string, WrittenRule[]> {
  if (!texts.length || rules.length <= 10 * SHORTLIST) return new Map(texts.map((text) => [text, [...rules]]));
  const tokens = memoize(tokensOf);
  const weigh = wordWeigher([...texts, ...rules.map(({ text }) => text)].map(tokens));
  const weighed = rules.map((rule) => ({ rule, vectors: partsOfRule(rule).map((part) => weigh(tokens(part))) }));
  return new Map(
    texts.map((text) => {
      const own = weigh(tokens(text));
      const close = weighed
        .map(({ rule, vectors }) => ({ rule, score: Math.max(...vectors.map((each) => wordCosine(own, each))) }))
        .filter(({ score }) => score > 0)
        .sort((a, b) => b.score - a.score);
      return [text, close.slice(0, SHORTLIST).map(({ rule }) => rule)];
    }),
  );
}
