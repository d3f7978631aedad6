import { type Amendment, type AmendmentType, type State, withAmendment } from "../domain/amendment.js";
import type { Pattern, PatternType } from "../domain/pattern.js";
import { sourceOfLesson } from "../domain/pull-request.js";
import { firstRecord } from "../effects/pulls.js";
import { passageIdsOf } from "../patterns/identity.js";
import { textOf } from "../playbooks/library.js";
import type { Target } from "../playbooks/targets.js";
import { plural, truncate } from "../text/format.js";
import type { Candidate } from "./candidates.js";
import { nextId, settled } from "./record.js";
import type { PlanContext, Work } from "./work.js";

const RATIONALES: Record<PatternType, string> = {
  cross_role: "Several roles learned this separately",
  outcome_shift: "Work was blocked or partial until this change, and has succeeded since",
  repeated_mistake: "The same mistake keeps being made",
  consistent_success: "This keeps working",
  recurring_lesson: "The same lesson keeps being learned",
};

function typeOf({ pattern, rule, rewords }: Candidate): AmendmentType {
  if (rewords) return "modify_existing";
  if (pattern.type === "consistent_success") return "add_best_practice";
  return pattern.type === "recurring_lesson" && /^(Never|Avoid|Do not|Don't) /.test(rule) ? "add_warning" : "add_rule";
}

/** In dates, unless they say too little: a log that was committed at once has one day for all its entries. */
function spanOf({ evidence, cycles }: Pattern): string {
  const days = evidence.flatMap(({ observedAt = "" }) => /^\d{4}-\d\d-\d\d/.exec(observedAt)?.[0] ?? []).sort();
  const [first, last] = [days[0], days.at(-1)];
  return first && last && first !== last
    ? `from ${first} to ${last}`
    : `cycles ${cycles[0] ?? 0} to ${cycles.at(-1) ?? 0}`;
}

function reasonOf(pattern: Pattern): string {
  const { type, frequency, roles } = pattern;
  const source = sourceOfLesson(pattern);
  if (source === "logs")
    return `${RATIONALES[type]}: ${plural(frequency, "episode")} by ${roles.join(", ")}, ${spanOf(pattern)}.`;
  const pulls = plural(frequency, "pull request");
  return source === "ci"
    ? `This check failed and took a further commit on ${pulls}.`
    : `Reviewers asked for this on ${pulls}.`;
}

function rationaleOf(pattern: Pattern): string {
  const { judgement } = pattern;
  return [
    reasonOf(pattern),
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
  const pulls = firstRecord(pattern, context.pulls ?? []);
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
