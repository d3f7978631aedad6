import { type Amendment, type AmendmentType, isPending, type State, withAmendment } from "../domain/amendment.js";
import type { Pattern, PatternType } from "../domain/pattern.js";
import type { Effect } from "../effects/effects.js";
import { textOf } from "../playbooks/library.js";
import type { Target } from "../playbooks/targets.js";
import { plural, truncate } from "../text/format.js";
import { objectionFromBudget, roomIn } from "./budget.js";
import type { Candidate, Findings } from "./candidates.js";
import { objectionFromCaps, type Taken } from "./caps.js";
import { narrowerPending, type Objection, objectionFromPast, objectionFromText, whyWatched } from "./checks.js";
import { nextId, settled } from "./record.js";
import { recordVerdicts, removalIfHarmful } from "./verdicts.js";
import type { PlanContext, Work } from "./work.js";

export interface Skipped extends Objection {
  text: string;
  patternId: string;
}

export interface Proposals {
  state: State;
  proposed: Amendment[];
  skipped: Skipped[];
}

export interface ProposeInput extends Findings {
  /** A person asked for this pattern alone, so it is proposed even if it is only watched. */
  onlyId?: string;
  /** The commit that the logs were read at. */
  head?: string;
  /** Of the rules in force. */
  effects?: readonly Effect[];
}

/** Takes the candidates in order, and gives each a proposal or a reason. */
export function propose(work: Work, input: ProposeInput, context: PlanContext): Proposals {
  const plan: Proposals = {
    state: recordVerdicts(supersedeOvertaken(work.state, input, context), input.effects ?? []),
    proposed: [],
    skipped: [],
  };
  const add = (amendment: Amendment) => {
    plan.state = withAmendment(plan.state, amendment);
    plan.proposed.push(amendment);
  };
  /** For what follows from a verdict or the budget, which has no pattern. */
  const offer = (amendment: Amendment | undefined) => {
    if (!amendment) return;
    const objection = objectionFromCaps(amendment.proposedBy, takenIn(plan), context.settings);
    if (objection)
      plan.skipped.push({
        text: amendment.proposedText,
        ...objection,
        patternId: amendment.revertsId ?? amendment.replacesIds?.[0] ?? "",
      });
    else add({ ...amendment, evidenceCommit: input.head });
  };
  for (const effect of input.effects ?? []) offer(removalIfHarmful(effect, plan.state, context));

  for (const candidate of input.candidates) {
    const { pattern, rule, target } = candidate;
    if (input.onlyId !== undefined && pattern.id !== input.onlyId) continue;
    const narrower = narrowerPending(candidate, plan.state);
    const twin = plan.proposed.find((each) => candidate.twinIds.includes(each.supportingEvidence?.pattern?.id ?? ""));
    const objection: Objection | undefined =
      objectionFromPast(candidate, plan.state, context) ??
      (input.onlyId === undefined ? whyWatched(pattern, context.settings) : undefined) ??
      objectionFromText(candidate) ??
      (twin && { reason: "already-pending", detail: `${twin.id} is on the same subject` }) ??
      objectionFromCaps(pattern.roles[0] ?? "", takenIn(plan, narrower), context.settings);
    if (objection || !target) {
      if (objection) plan.skipped.push({ text: rule, ...objection, patternId: pattern.id });
      continue;
    }
    const amendment = amendmentFor(candidate, target, { ...work, state: plan.state }, input.head, context);
    const overBudget = objectionFromBudget(amendment, { ...work, state: plan.state }, context);
    if (overBudget) {
      plan.skipped.push({ text: rule, ...overBudget, patternId: pattern.id });
      offer(roomIn(amendment.targetFile, { ...work, state: plan.state }, context));
      continue;
    }
    if (narrower) {
      const notes = `More roles learned it, so ${amendment.id} proposes it for all.`;
      plan.state = withAmendment(plan.state, {
        ...settled(narrower, "superseded", { notes }, context),
        supersededBy: amendment.id,
      });
    }
    add(amendment);
  }
  return plan;
}

function supersedeOvertaken(state: State, { overtaken }: Findings, context: PlanContext): State {
  const amendments = state.amendments.map((amendment) => {
    const rule = isPending(amendment) && !amendment.approval && overtaken.get(amendment.id);
    return rule
      ? settled(amendment, "superseded", { notes: `${rule.file}:${rule.line} now says the same.` }, context)
      : amendment;
  });
  return { ...state, amendments };
}

const takenIn = ({ state, proposed }: Proposals, replaced?: Amendment): Taken => ({
  pending: state.amendments.filter((each) => isPending(each) && each !== replaced).length,
  roles: proposed.map(({ proposedBy }) => proposedBy),
});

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

function amendmentFor(
  candidate: Candidate,
  target: Target,
  { state, playbooks }: Work,
  head: string | undefined,
  context: PlanContext,
): Amendment {
  const { pattern, rule, engine, rewords } = candidate;
  const role = pattern.roles[0] ?? "";
  const span = `cycles ${pattern.cycles[0] ?? 0} to ${pattern.cycles.at(-1) ?? 0}`;
  const source =
    rewords &&
    textOf(playbooks, rewords.file)
      .split("\n")
      .slice(rewords.line - 1, rewords.endLine)
      .join("\n")
      .replace(/\r$/, "");
  return {
    id: nextId(state, role, context.cycle),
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
    rationale: `${RATIONALES[pattern.type]}: ${plural(pattern.frequency, "episode")} by ${pattern.roles.join(", ")}, ${span}.`,
    supportingEvidence: {
      pattern: abridged({ ...pattern, proposedAmendment: rule }),
      exampleCycles: pattern.cycles.slice(0, 3),
    },
    evidenceIds: pattern.evidence.map(({ id }) => id),
    passageIds: pattern.evidence.map(({ passageId }) => passageId),
    evidenceCommit: head,
    engine,
    ...(!playbooks.paths.has(target.file) && { createsFile: true }),
    status: "pending",
  };
}

/** The state keeps the first and the newest entries as excerpts, which outlive a rewritten history. */
function abridged(pattern: Pattern): Pattern {
  const kept = pattern.evidence.filter((_, at) => at < 3 || at >= pattern.evidence.length - 7);
  const evidence = kept.map((each) => ({ ...each, text: truncate(each.text, 300) }));
  return { ...pattern, text: truncate(pattern.text, 500), evidence };
}
