import { type Amendment, isPending, type State } from "../domain/amendment.js";
import { maxBy, unique } from "../domain/collections.js";
import type { Pattern } from "../domain/pattern.js";
import { sourceOfLesson } from "../domain/pull-request.js";
import type { LessonRequest } from "../domain/request.js";
import type { Engine } from "../patterns/engine.js";
import { findPattern, sharesEvidence } from "../patterns/identity.js";
import { wordCosine, wordVectors } from "../patterns/tfidf.js";
import type { Audience } from "../playbooks/audience.js";
import { isWithin } from "../playbooks/packages.js";
import type { WrittenRule } from "../playbooks/rules.js";
import type { Target, TargetFinder } from "../playbooks/targets.js";
import { relationOf, relationToCheck } from "../rules/relation.js";
import { ruleText } from "../rules/rule-text.js";
import type { Similarity } from "../rules/similarity.js";

/** A pattern with all that planning needs to know of it, worked out beforehand because that may take a model. */
export interface Candidate {
  pattern: Pattern;
  rule: string;
  engine: string;
  target: Target | undefined;
  /** Amendments that gave the same rule, and those that gave its opposite. */
  sameIds: string[];
  oppositeIds: string[];
  /** Better patterns of this run that give the same rule or its opposite. */
  twinIds: string[];
  covered?: WrittenRule;
  /** In how many of its episodes the rule that covers it was there already. */
  seenSinceCovered?: number;
  contradicted?: WrittenRule;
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
  targetOf: TargetFinder;
  engine: Engine;
}

/** Playbooks have thousands of lines, so only those that share words with a rule are compared by meaning. */
const SHORTLIST = 12;

export async function findCandidates({
  patterns,
  inPlay,
  state,
  rules,
  targetOf,
  engine,
}: CandidateInput): Promise<Findings> {
  const earlier = state.amendments.filter((each) => each.proposedText && each.amendmentType !== "remove_rule");
  const pending = earlier.filter((each) => isPending(each) && each.amendmentType !== "modify_existing");
  const playing = patterns.filter(inPlay);
  const wanted = unique([
    ...playing.map((each) => each.proposedAmendment),
    ...pending.map((each) => each.proposedText),
  ]);
  const shortlists = shortlistsFor(wanted, rules);
  const texts = unique([
    ...wanted,
    ...earlier.flatMap(wordingsOf),
    ...[...shortlists.values()].flat().map(({ text }) => text),
  ]);
  const similarity: Similarity = wanted.length ? await engine.compare(texts) : () => 0;

  const neighboursOf = (text: string, target: Reach | undefined) =>
    (shortlists.get(text) ?? [])
      .filter((rule) => reaches(rule, target))
      .sort((a, b) => similarity(text, b.text) - similarity(text, a.text));
  const checks = new Set([
    ...patterns.filter((each) => sourceOfLesson(each) === "ci").map(({ evidence }) => evidence[0]?.text),
    ...earlier.map(({ pulls }) => pulls?.check),
  ]);
  const relationBetween = (a: string, b: string) =>
    checks.has(a)
      ? relationToCheck(a, b, similarity)
      : checks.has(b)
        ? relationToCheck(b, a, similarity)
        : relationOf(a, b, similarity);
  const matching = (text: string, among: WrittenRule[], opposite: boolean) =>
    among.find((rule) => relationBetween(text, rule.text) === (opposite ? "opposite" : "same"));

  const candidates = patterns.map((pattern): Candidate => {
    const rule = pattern.proposedAmendment;
    const target = targetOf(pattern);
    const { other } = pattern.judgement ?? {};
    const isNamed = ({ id }: Amendment, relation: string) => other?.relation === relation && other.amendmentId === id;
    const byEvidence = earlier.filter((each) => sharesEvidence(pattern, each) || isNamed(each, "same"));
    const base = {
      pattern,
      rule,
      engine: pattern.judgement ? `${engine.name}, read by ${pattern.judgement.by}` : engine.name,
      target,
      sameIds: byEvidence.map(({ id }) => id),
      oppositeIds: [],
      twinIds: [],
    };
    if (!playing.includes(pattern)) return base;
    const alike = earlier.flatMap((each) => {
      const closest = maxBy(wordingsOf(each), (text) => similarity(rule, text)) ?? "";
      const relation = isNamed(each, "opposite") ? "opposite" : relationBetween(rule, closest);
      return relation && !byEvidence.includes(each) ? [{ id: each.id, opposite: relation === "opposite" }] : [];
    });
    const named = rules.find((each) => each.file === other?.file && each.line === other.line && reaches(each, target));
    const rewords = other?.relation === "extends" && named && isEditable(named, target, state) ? named : undefined;
    const neighbours = neighboursOf(rule, target).filter(
      ({ file, line }) => file !== rewords?.file || line !== rewords.line,
    );
    return {
      ...base,
      sameIds: [
        ...base.sameIds,
        ...alike.filter(({ id, opposite }) => !opposite && id !== rewords?.amendmentId).map(({ id }) => id),
      ],
      oppositeIds: alike.filter(({ opposite }) => opposite).map(({ id }) => id),
      twinIds: playing
        .filter((other) => other !== pattern && relationBetween(rule, other.proposedAmendment))
        .map(({ id }) => id),
      covered: (other?.relation === "same" ? named : undefined) ?? matching(rule, neighbours, false),
      contradicted: (other?.relation === "opposite" ? named : undefined) ?? matching(rule, neighbours, true),
      rewords,
    };
  });

  const overtaken = pending.flatMap(({ id, proposedText, targetFile }) => {
    const byHand = neighboursOf(proposedText, { file: targetFile, sites: [targetFile] }).filter(
      (rule) => !rule.amendmentId && similarity(proposedText, rule.text) >= 0.85,
    );
    const rule = matching(proposedText, byHand, false);
    return rule ? [[id, rule] as const] : [];
  });
  return { candidates, overtaken: new Map(overtaken) };
}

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

type Reach = Pick<Target, "file" | "sites">;

/** What another role's playbook says never reaches this role, nor a package's a lesson that was learned elsewhere. */
function reaches({ file, ownRoles, folder }: Audience & { file: string }, target: Reach | undefined): boolean {
  if (file === target?.file) return true;
  return !ownRoles && (folder === undefined || isWithin(folder, target?.sites ?? []));
}

/** A whole list item of the target file, which no other proposal rewords already. */
const isEditable = ({ item, file, text }: WrittenRule, target: Target | undefined, { amendments }: State) =>
  item && file === target?.file && !amendments.some((each) => isPending(each) && each.currentText === text);

const wordingsOf = ({ proposedText, originalText }: Amendment) =>
  originalText ? [proposedText, originalText] : [proposedText];

function shortlistsFor(texts: readonly string[], rules: readonly WrittenRule[]): Map<string, WrittenRule[]> {
  const vectors = texts.length ? wordVectors([...texts, ...rules.map(({ text }) => text)]) : [];
  return new Map(
    texts.map((text, at) => {
      const scored = rules.map((rule, index) => ({
        rule,
        score: wordCosine(vectors[at], vectors[texts.length + index]),
      }));
      const close = scored
        .filter(({ score }) => score > 0 || rules.length <= 10 * SHORTLIST)
        .sort((a, b) => b.score - a.score);
      return [text, close.slice(0, rules.length <= 10 * SHORTLIST ? undefined : SHORTLIST).map(({ rule }) => rule)];
    }),
  );
}
