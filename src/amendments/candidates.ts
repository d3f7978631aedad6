import { type Amendment, isPending, type State } from "../domain/amendment.js";
import { unique } from "../domain/collections.js";
import type { Evidence, Pattern } from "../domain/pattern.js";
import { wordsRule } from "../domain/proposal.js";
import type { LessonRequest } from "../domain/request.js";
import type { Engine } from "../patterns/engine.js";
import { findPattern, sharesEvidence } from "../patterns/identity.js";
import { lexicalEngine } from "../patterns/lexical.js";
import type { WrittenRule } from "../playbooks/rules.js";
import type { Target, TargetFinder } from "../playbooks/targets.js";
import { isClose, relationOf, relationToCheck } from "../rules/relation.js";
import { sourceOfLesson, sourceOfRule } from "../sources/lookup.js";
import { ruleText } from "../rules/rule-text.js";
import type { Similarity } from "../rules/similarity.js";
import { type Guesses, knownRelation, lineOf, type PastRelation, relationByWords, wordingsOf } from "./earlier.js";
import { standingOfRemedy } from "./named.js";
import {
  partsOf,
  partsOfRule,
  reaches,
  shortlistsFor,
  type SimilarLine,
  similarLine,
  standingOf,
  standsAlone,
} from "./written.js";

/** A pattern with all that planning needs to know of it, worked out beforehand because that may take a model. */
export interface Candidate {
  pattern: Pattern;
  rule: string;
  engine: string;
  target: Target | undefined;
  /** Amendments that gave the same rule, and those that gave its opposite. Of one that was turned down, a guess will do. */
  sameIds: string[];
  oppositeIds: string[];
  /** Better patterns of this run that give the same rule or its opposite. */
  twinIds: string[];
  covered?: WrittenRule;
  /** The evidence from when the rule that covers it was there already. */
  sinceCovered?: Evidence[];
  contradicted?: WrittenRule;
  /** What is too close for a proposal, where it is neither covered nor contradicted. */
  similar?: SimilarLine;
  /** A written rule that nearly covers this one, and that it should reword. */
  rewords?: WrittenRule;
  /** What a person asked for it. If they gave a text, that is `rule`. */
  request?: LessonRequest;
}

export interface Findings {
  candidates: Candidate[];
  /** Pending amendments whose rule someone has since written by hand. */
  overtaken: Map<string, WrittenRule>;
}

export interface CandidateInput {
  patterns: readonly Pattern[];
  /** Whether a pattern could be proposed, and so is worth comparing with the playbooks. */
  inPlay: (pattern: Pattern) => boolean;
  state: State;
  rules: readonly WrittenRule[];
  /** The lines of the playbooks' code blocks, and of the documents that they send agents to. */
  listed: readonly WrittenRule[];
  targetOf: TargetFinder;
  engine: Engine;
}

export async function findCandidates({
  patterns,
  inPlay,
  state,
  rules,
  listed,
  targetOf,
  engine,
}: CandidateInput): Promise<Findings> {
  const earlier = state.amendments.filter((each) => each.proposedText && wordsRule(each));
  const pending = earlier.filter((each) => isPending(each) && each.amendmentType !== "modify_existing");
  const playing = patterns.filter(inPlay);
  const wanted = unique([
    ...playing.map((each) => each.proposedAmendment),
    ...pending.map((each) => each.proposedText),
  ]);
  const shortlists = shortlistsFor(wanted, rules);
  const texts = unique([
    ...wanted.flatMap(partsOf),
    ...earlier.flatMap(wordingsOf),
    ...unique([...shortlists.values()].flat()).flatMap(partsOfRule),
  ]);
  // A chore is known by the command or file that it names, so a repository with no log needs no embedding model.
  const isAllChores = [...playing.map(sourceOfLesson), ...pending.map(sourceOfRule)].every(
    ({ lessons }) => lessons.isWrittenIfNamed,
  );
  const similarity: Similarity = wanted.length ? await (isAllChores ? lexicalEngine : engine).compare(texts) : () => 0;

  const checks = new Set([
    ...patterns.filter((each) => sourceOfLesson(each).writtenBy === "we").map(({ evidence }) => evidence[0]?.text),
    ...earlier.map(({ pulls }) => pulls?.check),
  ]);
  const comparison: Guesses = {
    similarity,
    relationOf: (a, b) =>
      checks.has(a)
        ? relationToCheck(a, b, similarity)
        : checks.has(b)
          ? relationToCheck(b, a, similarity)
          : relationOf(a, b, similarity),
    isClose: (a, b) =>
      checks.has(a) || checks.has(b) ? comparison.relationOf(a, b) !== undefined : isClose(a, b, similarity),
  };

  const candidates = patterns.map((pattern): Candidate => {
    const rule = pattern.proposedAmendment;
    const target = targetOf(pattern);
    const { other } = pattern.judgement ?? {};
    const isCompared = playing.includes(pattern);
    const past = earlier.map((amendment) => ({
      amendment,
      relation:
        knownRelation(pattern, amendment) ?? (isCompared ? relationByWords(rule, amendment, comparison) : undefined),
    }));
    const having = (wanted: PastRelation) =>
      past.filter(({ relation }) => relation === wanted).map(({ amendment }) => amendment);
    const idsOf = (wanted: PastRelation) => having(wanted).map(({ id }) => id);
    const base = {
      pattern,
      rule,
      engine: pattern.judgement ? `${engine.name}, read by ${pattern.judgement.by}` : engine.name,
      target,
      sameIds: [...idsOf("same"), ...idsOf("close")],
      oppositeIds: [],
      twinIds: [],
    };
    if (!isCompared) return base;

    const named = rules.find(
      (each) => each.file === other?.file && each.line === other.line && reaches(each, target) !== false,
    );
    const rewords = other?.relation === "extends" && named && isEditable(named, target, state) ? named : undefined;
    const neighbours = (shortlists.get(rule) ?? []).filter((each) => each !== rewords);
    const quotes = pattern.evidence.map(({ text }) => text);
    const remedy = sourceOfLesson(pattern).lessons.isWrittenIfNamed ? pattern.remedy : undefined;
    const byName = remedy && standingOfRemedy(remedy, target, [...rules, ...listed]);
    const written =
      byName && (byName.covered ?? byName.similar) ? byName : standingOf(rule, target, neighbours, comparison, quotes);
    const judged = (relation: string) =>
      named && other?.relation === relation && reaches(named, target) ? named : undefined;
    const covered = judged("same") ?? (judged("opposite") ? undefined : written.covered);
    const contradicted = judged("opposite") ?? (judged("same") ? undefined : written.contradicted);
    const similar = [
      named && named !== rewords && other?.relation !== "extends" ? similarLine(named, target) : undefined,
      written.similar,
      ...having("close").map((each) =>
        lineOf(
          each,
          rules.filter((each) => each !== rewords),
          target,
        ),
      ),
    ].find(Boolean);
    const isReworded = (each: Amendment) => each.id === rewords?.amendmentId && !sharesEvidence(pattern, each);
    return {
      ...base,
      sameIds: having("same")
        .filter((each) => !isReworded(each))
        .map(({ id }) => id),
      oppositeIds: idsOf("opposite"),
      twinIds: playing
        .filter((other) => other !== pattern && comparison.isClose(rule, other.proposedAmendment))
        .map(({ id }) => id),
      covered,
      contradicted,
      similar: covered || contradicted ? undefined : similar,
      rewords,
    };
  });

  const overtaken = pending.flatMap(({ id, proposedText, targetFile, section }) => {
    const byHand = (shortlists.get(proposedText) ?? []).filter(
      (rule) => !rule.amendmentId && (!rule.globs || rule.file === targetFile),
    );
    const { covered } = standingOf(
      proposedText,
      { file: targetFile, section, sites: [targetFile] },
      byHand,
      comparison,
    );
    return covered ? [[id, covered] as const] : [];
  });
  return { candidates, overtaken: new Map(overtaken) };
}

/** So many occasions after a rule was written show that it is not followed. */
export const BREACHES = 3;

/** Whether a lesson that is written down merely by being named has recurred often enough since to say so. */
export const isNotFollowed = ({ pattern, sinceCovered = [] }: Candidate): boolean =>
  sourceOfLesson(pattern).lessons.isWrittenIfNamed === true && sinceCovered.length >= BREACHES;

/** A candidate for each request that names a pattern, checked in the words that would be proposed. */
export async function findRequested(requests: readonly LessonRequest[], input: CandidateInput): Promise<Candidate[]> {
  const asked = requests.flatMap((request) => {
    const pattern = findPattern(input.patterns, request.patternId);
    if (!pattern) return [];
    const text = request.type === "propose" ? request.text : undefined;
    const proposedAmendment = text === undefined ? pattern.proposedAmendment : ruleText(text);
    return [
      {
        request,
        pattern,
        worded: { ...pattern, proposedAmendment, ...(text !== undefined && { judgement: undefined }) },
      },
    ];
  });
  if (!asked.length) return [];
  const patterns = [...asked.map(({ worded }) => worded), ...input.patterns.filter(input.inPlay)];
  const { candidates } = await findCandidates({ ...input, patterns, inPlay: () => true });
  return asked.flatMap(({ request, pattern }, at) => {
    const candidate = candidates[at];
    return candidate ? [{ ...candidate, pattern, request }] : [];
  });
}

/** A whole list item of the target file, which no other proposal rewords already. */
const isEditable = (rule: WrittenRule, target: Target | undefined, { amendments }: State) =>
  rule.item &&
  rule.file === target?.file &&
  standsAlone(rule, target) &&
  !amendments.some((each) => isPending(each) && each.currentText === rule.text);
