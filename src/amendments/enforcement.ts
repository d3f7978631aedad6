import { freeId, type Proved, type Tried } from "../checks/drafting.js";
import { checksIn, isSuchAs, linesOfCheck } from "../checks/edit.js";
import { LONGEST_RULE } from "../checks/file.js";
import { type Draft, varied } from "../checks/questions.js";
import { checkForRemedy } from "../checks/remedy.js";
import { findAmendment, isInForce, isLiveRule, isPending, type State } from "../domain/amendment.js";
import { CHECKS_FILE, type Violation } from "../domain/check.js";
import { unique } from "../domain/collections.js";
import type { Evidence, Pattern } from "../domain/pattern.js";
import type { Citation, Proposal } from "../domain/proposal.js";
import type { Effect } from "../effects/effects.js";
import { textOf } from "../playbooks/library.js";
import type { WrittenRule } from "../playbooks/rules.js";
import { sourceOfLesson } from "../sources/lookup.js";
import { plural, truncate } from "../text/format.js";
import { shortHash } from "../text/hash.js";
import { withLeads } from "../text/leads.js";
import { essenceOf } from "../text/tokens.js";
import { BREACHES, type Candidate } from "./candidates.js";
import { isOrdered, standingOfRemedy } from "./named.js";
import type { Work } from "./work.js";
import { conditionsOf } from "./written.js";

/** The role of these proposals, under the cap for each retro. */
const CHECKS_ROLE = "checks";
const LINES_SHOWN = 5;

/** A rule's own words and sub-items, with what governs them only where they would mean something else without it. */
function wholeWordsOf(rule: WrittenRule): string {
  if (rule.amendmentId !== undefined) return rule.text;
  return withLeads(conditionsOf(rule, undefined), rule.passage.slice(withLeads(rule.leads, "").length));
}

/** To cut a long rule might drop a condition, so the reader is sent to it. */
export function wordsOf(rule: WrittenRule): string {
  const words = wholeWordsOf(rule);
  if (words.length <= LONGEST_RULE) return words;
  return `Read the whole rule in ${rule.file}, at "${truncate(rule.text, 120)}"`;
}

/** A check for a chore, with the occasions on which it was forgotten although its rule was written. */
export interface ChoreDraft extends Draft {
  evidence: readonly Evidence[];
}

function choreDraft(rule: WrittenRule, pattern: Partial<Pattern>, evidence: readonly Evidence[]): ChoreDraft | [] {
  const { remedy, proposedAmendment } = pattern;
  if (!remedy || !evidence.length) return [];
  // A reviewer may have reworded the rule until it asks for something else.
  const asks =
    rule.text === proposedAmendment || standingOfRemedy(remedy, { file: rule.file, sites: [] }, [rule]).covered;
  const check = asks && checkForRemedy(remedy, wholeWordsOf(rule));
  if (!check) return [];
  // A bare command, an example or a description tells an agent nothing when it stands alone.
  const order = check.ran && !isOrdered(rule) ? `Run \`${check.ran}\` before you commit.` : undefined;
  return { rule, check: { ...check, rule: order ?? wordsOf(rule) }, evidence };
}

/** For our rules with the verdict `ignored`, and for people's that are not followed. */
export function choreDrafts(
  { candidates, effects }: { candidates: readonly Candidate[]; effects: readonly Effect[] },
  rules: readonly WrittenRule[],
  state: State,
): ChoreDraft[] {
  const ours = effects.flatMap(({ id, verdict, recurrences }) => {
    const [amendment, rule] = [findAmendment(state, id), rules.find(({ amendmentId }) => amendmentId === id)];
    if (verdict !== "ignored" || !amendment || !isLiveRule(amendment) || !rule) return [];
    return choreDraft(rule, amendment.supportingEvidence?.pattern ?? {}, recurrences);
  });
  const theirs = candidates.flatMap(({ pattern, covered, sinceCovered = [] }) =>
    covered && !covered.amendmentId && sinceCovered.length >= BREACHES
      ? choreDraft(covered, pattern, sinceCovered)
      : [],
  );
  return [...ours, ...theirs];
}

type Grounds = Pick<Proposal, "rationale" | "supportingEvidence" | "evidenceIds" | "engine">;

/** A draft, with the reasons for it. */
export type Argued = Draft & { grounds: Grounds };

const citationOf = ({ text, file, line, commit }: Violation): Citation => ({
  text: text ?? "Changed without the other file.",
  ...{ file, line, commit },
});

const commitsOf = (hits: readonly Violation[]) => unique(hits.map(({ commit }) => commit ?? ""));

const flags = ({ flagged, tested, hits }: Tried) =>
  `This check would have flagged ${flagged} of the last ${plural(tested, "commit")}, ${commitsOf(hits).length} of them since the rule was written.`;

/** They are hashed, so that nothing takes a check for the lesson that has the same evidence. */
const evidenceIdsOf = (ids: readonly string[]) => ids.map((id) => shortHash(`check ${id}`));

export function arguedByChores({ rule, check, evidence }: ChoreDraft, tried: Tried | undefined): Argued {
  const since = plural(evidence.length, sourceOfLesson({ evidence }).terms.episode);
  const broken = `${rule.file}:${rule.line} has this rule, and it was not followed on ${since} since it was written.`;
  const asks =
    "When an agent stops without having run the command, the hook asks for it. Commits cannot show that, so there is no back-test.";
  const occasions = evidence
    .toReversed()
    .map(({ problem, text, commit, url }) => ({ text: problem ?? text, commit, url }));
  const citations = (tried?.hits.length ? varied(tried.hits).map(citationOf) : occasions).slice(0, LINES_SHOWN);
  const grounds = {
    rationale: `${broken} ${tried ? flags(tried) : asks}`,
    supportingEvidence: { citations },
    evidenceIds: evidenceIdsOf(evidence.map(({ id }) => id)),
    engine: "git history",
  };
  return { rule, check, grounds };
}

export function arguedByModel(proved: Proved, model: string): Argued {
  const { rule, check, hits, read, confirmed } = proved;
  const reading = `Of ${plural(read, "flagged line")} that ${model} read, it found ${confirmed} to break the rule.`;
  const grounds = {
    rationale: `${rule.file}:${rule.line} has this rule, and it is still broken. ${flags(proved)} ${reading}`,
    supportingEvidence: { citations: hits.slice(0, LINES_SHOWN).map(citationOf) },
    evidenceIds: evidenceIdsOf(commitsOf(hits)),
    engine: `git history, read by ${model}`,
  };
  return { rule, check, grounds };
}

/**
 * A check stays the same one when its files grow or its rule is reworded, so that a refusal holds. A model words a
 * pattern differently each time, so its check is known by its rule too.
 */
function keyOf({ rule, check }: Draft, { amendments }: State): string {
  const earlier = amendments.findLast((each) => each.enforces && isSuchAs(each.check, check));
  const subject = check.ran ?? (check.also ? check.in?.join() : rule.amendmentId) ?? essenceOf(rule.text);
  return earlier?.key ?? `check-${shortHash(subject)}`;
}

/** Whether `checks.yml` has a check like this one. */
export const isChecked = ({ check }: Draft, { playbooks }: Work): boolean =>
  checksIn(textOf(playbooks, CHECKS_FILE))?.some((each) => isSuchAs(each, check)) === true;

/** One for each draft that is like no other check, each with an id of its own. */
export function checkProposals(drafts: readonly Argued[], work: Work): Proposal[] {
  const written = checksIn(textOf(work.playbooks, CHECKS_FILE)) ?? [];
  const standing = work.state.amendments.filter((each) => isPending(each) || isInForce(each));
  const proposals: Proposal[] = [];
  for (const draft of drafts) {
    const { rule, grounds } = draft;
    const key = keyOf(draft, work.state);
    const others = [...standing.filter((each) => each.key !== key), ...proposals].flatMap(({ check }) => check ?? []);
    if ([...written, ...others].some((each) => isSuchAs(each, draft.check))) continue;
    const check = { ...draft.check, id: freeId(draft.check.id, [...written, ...others]) };
    proposals.push({
      ...{ amendmentType: "add_check", proposedBy: CHECKS_ROLE, targetFile: CHECKS_FILE, section: "", key },
      proposedText: `Check ${check.id}: ${truncate(check.rule, 300)}`,
      check,
      enforces: { file: rule.file, text: rule.text, amendmentId: rule.amendmentId },
      lines: linesOfCheck(check),
      ...grounds,
    });
  }
  return proposals;
}
