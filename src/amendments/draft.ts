import { type Amendment, type PendingAmendment, type State, withAmendment } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import type { Change } from "../domain/proposal.js";
import { passageIdsOf } from "../patterns/identity.js";
import { type Playbooks, textOf } from "../playbooks/library.js";
import type { Target } from "../playbooks/targets.js";
import { sourceOfLesson } from "../sources/lookup.js";
import { truncate } from "../text/format.js";
import type { Candidate } from "./candidates.js";
import { recorded, settled } from "./record.js";
import type { PlanContext, Work } from "./work.js";

function changeOf({ pattern, rule, rewords }: Candidate, playbooks: Playbooks): Change {
  if (!rewords) {
    if (pattern.type === "consistent_success") return { amendmentType: "add_best_practice" };
    const warns = pattern.type === "recurring_lesson" && /^(Never|Avoid|Do not|Don't) /.test(rule);
    return { amendmentType: warns ? "add_warning" : "add_rule" };
  }
  const { amendmentId, text, file, line, endLine } = rewords;
  const lines = textOf(playbooks, file).split("\n");
  const currentSource = lines
    .slice(line - 1, endLine)
    .join("\n")
    .replace(/\r$/, "");
  return {
    amendmentType: "modify_existing",
    currentText: text,
    ...(amendmentId ? { replacesIds: [amendmentId] } : { currentSource }),
  };
}

function rationaleOf(pattern: Pattern): string {
  const { judgement } = pattern;
  return [
    sourceOfLesson(pattern).terms.reasonOf(pattern),
    judgement?.why && `In the words of ${judgement.by}: ${judgement.why.replace(/\.?$/, ".")}`,
    judgement?.check && `A check could enforce it: ${judgement.check.replace(/\.?$/, ".")}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The pending amendment that gives a candidate's rule to its playbook. */
export function amendmentFor(
  candidate: Candidate,
  target: Target,
  { state, playbooks }: Work,
  head: string | undefined,
  context: PlanContext,
): PendingAmendment {
  const { pattern, rule, engine, rewords } = candidate;
  const pulls = sourceOfLesson(pattern).verdicts.recordOf?.(pattern.evidence, context.pulls ?? []);
  const proposal = {
    proposedBy: pattern.roles[0] ?? "",
    targetFile: rewords?.file ?? target.file,
    section: target.section,
    ...changeOf(candidate, playbooks),
    proposedText: rule,
    rationale: rationaleOf(pattern),
    supportingEvidence: {
      pattern: abridged({ ...pattern, proposedAmendment: rule }),
      exampleCycles: pattern.cycles.slice(0, 3),
    },
    evidenceIds: pattern.evidence.map(({ id }) => id),
    passageIds: passageIdsOf(pattern),
    evidenceCommit: head,
    ...(pulls && { pulls }),
    engine,
    ...(!playbooks.paths.has(target.file) && { createsFile: true }),
  };
  return recorded(proposal, state, context);
}

/** The state keeps the first and the newest entries as excerpts, which outlive a rewritten history. */
function abridged(pattern: Pattern): Pattern {
  const kept = pattern.evidence.filter((_, at) => at < 3 || at >= pattern.evidence.length - 7);
  const evidence = kept.map((each) => ({ ...each, text: truncate(each.text, 300) }));
  return { ...pattern, text: truncate(pattern.text, 500), evidence, otherPassageIds: undefined };
}

/** Adds a proposal, in the place of a pending one that gave its rule to one role only. */
export function withProposal(
  state: State,
  proposal: Amendment,
  narrower: Amendment | undefined,
  context: PlanContext,
): State {
  const next = withAmendment(state, proposal);
  if (!narrower) return next;
  const notes = `More roles learned it, so ${proposal.id} proposes it for all.`;
  return withAmendment(next, { ...settled(narrower, "superseded", { notes }, context), supersededBy: proposal.id });
}
