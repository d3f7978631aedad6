import { type Amendment, isPending, type State } from "../domain/amendment.js";
import type { Effect } from "../effects/effects.js";
import { objectionFromBudget, roomIn } from "./budget.js";
import type { Findings } from "./candidates.js";
import { objectionFromCaps, type Taken } from "./caps.js";
import { narrowerPending, type Objection, objectionFromPast, objectionFromText, whyWatched } from "./checks.js";
import { amendmentFor, withProposal } from "./draft.js";
import { type Rewrite, settled } from "./record.js";
import { rememberRecognised } from "./refusals.js";
import { recordVerdicts, removalIfHarmful, sharperIfIgnored } from "./verdicts.js";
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
  /** The commit that the logs were read at. */
  head?: string;
  /** Of the rules in force. */
  effects?: readonly Effect[];
  rewrites?: readonly Rewrite[];
}

/** Takes the candidates in order, and gives each a proposal or a reason. `requested` were proposed just before. */
export function propose(
  work: Work,
  input: ProposeInput,
  context: PlanContext,
  requested: readonly Amendment[] = [],
): Proposals {
  const plan: Proposals = {
    state: rememberRecognised(
      recordVerdicts(supersedeOvertaken(work.state, input, context), input.effects ?? []),
      input.candidates,
    ),
    proposed: [...requested],
    skipped: [],
  };
  const add = (amendment: Amendment, narrower?: Amendment) => {
    plan.state = withProposal(plan.state, amendment, narrower, context);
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
  const { effects = [], rewrites = [] } = input;
  for (const effect of effects) offer(removalIfHarmful(effect, plan.state, context));
  for (const effect of effects) offer(sharperIfIgnored(effect, rewrites, plan.state, context));

  for (const candidate of input.candidates) {
    const { pattern, rule, target } = candidate;
    const narrower = narrowerPending(candidate, plan.state);
    const isTwin = ({ supportingEvidence, currentText }: Amendment) =>
      candidate.twinIds.includes(supportingEvidence?.pattern?.id ?? "") ||
      (currentText !== undefined && currentText === candidate.rewords?.text);
    const twin = plan.proposed.find(isTwin);
    const objection: Objection | undefined =
      objectionFromPast(candidate, plan.state, context) ??
      whyWatched(pattern, context.settings) ??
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
      offer(roomIn(amendment.targetFile, { ...work, state: plan.state }, rewrites, context));
      continue;
    }
    add(amendment, narrower);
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
