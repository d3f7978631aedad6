import { type Amendment, type AmendmentType, type State, withAmendment } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import { passageIdsOf } from "../patterns/identity.js";
import { textOf } from "../playbooks/library.js";
import type { Target } from "../playbooks/targets.js";
import { sourceOfLesson } from "../sources/lookup.js";
import { truncate } from "../text/format.js";
import type { Candidate } from "./candidates.js";
import { nextId, settled } from "./record.js";
import type { PlanContext, Work } from "./work.js";

function typeOf({ pattern, rule, rewords }: Candidate): AmendmentType {
  if (rewords) return "modify_existing";
  if (pattern.type === "consistent_success") return "add_best_practice";
  return pattern.type === "recurring_lesson" && /^(Never|Avoid|Do not|Don't) /.test(rule) ? "add_warning" : "add_rule";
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
): Amendment {
  const { pattern, rule, engine, rewords } = candidate;
  const role = pattern.roles[0] ?? "";
  const pulls = sourceOfLesson(pattern).verdicts.recordOf?.(pattern.evidence, context.pulls ?? []);
  const source =
    rewords &&
    textOf(playbooks, rewords.file)
      .split("\n")
      .slice(rewords.line - 1, rewords.endLine)
      .join("\n")
      .replace(/\r$/, "");
  return {
    id: nextId(state, role, context),
    proposedBy: role,
    proposedAt: context.now.toISOString(),
    proposedCycle: context.cycle,
    targetFile: rewords?.file ?? target.file,
    section: target.section,
    amendmentType: typeOf(candidate),
    ...(rewords && {
      currentText: rewords.text,
      ...(rewords.amendmentId ? { replacesIds: [rewords.amendmentId] } : { currentSource: source }),
    }),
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
    status: "pending",
  };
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
