import { type Amendment, isInForce, isPending, type State } from "../domain/amendment.js";
import type { UnsafeEntry } from "../domain/pattern.js";
import type { Proposal } from "../domain/proposal.js";
import type { Effect } from "../effects/effects.js";
import type { Playbooks } from "../playbooks/library.js";
import { objectionFromBudget, roomIn } from "./budget.js";
import type { Candidate, Findings } from "./candidates.js";
import { objectionFromCaps, type Taken } from "./caps.js";
import {
  narrowerPending,
  type Objection,
  objectionFromKey,
  objectionFromPast,
  objectionFromText,
  whyWatched,
} from "./checks.js";
import { objectionToChore } from "./chore-objections.js";
import { amendmentFor, withProposal } from "./draft.js";
import { linesEdit, whyInapplicable } from "./line-edits.js";
import { recorded, type Rewrite, settled } from "./record.js";
import { rememberRecognised } from "./refusals.js";
import { recordVerdicts, removalIfHarmful, sharperIfIgnored } from "./verdicts.js";
import type { PlanContext, Work } from "./work.js";

export interface Skipped extends Objection {
  text: string;
  patternId: string;
  /** The check, pending or in force, for the written rule that covers it. */
  checkedBy?: string;
}

export interface Proposals {
  state: State;
  proposed: Amendment[];
  skipped: Skipped[];
}

/** A retro whose model is an agent is planned and saved after each answer. */
export interface Pass {
  /** The role of each proposal that its earlier passes made. */
  takenRoles?: readonly string[];
  /** A question is still open, so no rule in force is judged or retired yet. */
  isUnfinished?: boolean;
}

export interface ProposeInput extends Findings, Pass {
  /** The commit that the logs were read at. */
  head?: string;
  /** Of the rules in force. */
  effects?: readonly Effect[];
  rewrites?: readonly Rewrite[];
  /** From makers that need no pattern. Each should have a key. */
  proposals?: readonly Proposal[];
  /** All that a model has objected to. */
  unsafeEntries?: readonly UnsafeEntry[];
  /** Files that they change, which the playbooks may lack. */
  files?: Playbooks["files"];
}

/** Takes the candidates in order, and gives each a proposal or a reason. `requested` were proposed just before. */
export function propose(
  work: Work,
  input: ProposeInput,
  context: PlanContext,
  requested: readonly Amendment[] = [],
): Proposals {
  const { rewrites = [], proposals = [], takenRoles = [], isUnfinished = false } = input;
  const effects = isUnfinished ? [] : (input.effects ?? []);
  const plan: Proposals = {
    state: rememberRecognised(
      recordVerdicts(supersedeOvertaken(work.state, input, context), effects),
      input.candidates,
    ),
    proposed: [...requested],
    skipped: [],
  };
  if (input.unsafeEntries?.length) plan.state = { ...plan.state, unsafeEntries: [...input.unsafeEntries] };
  const add = (amendment: Amendment, narrower?: Amendment) => {
    plan.state = withProposal(plan.state, amendment, narrower, context);
    plan.proposed.push(amendment);
  };
  /** For all that has no pattern. */
  const offer = (proposal: Proposal | undefined) => {
    if (!proposal) return;
    const { proposedBy, proposedText: text, key, revertsId, replacesIds, targetFile, lines } = proposal;
    const objection =
      objectionFromKey(proposal, plan.state, context) ??
      objectionFromFile(proposal, work) ??
      objectionFromCaps(proposedBy, takenIn(plan, takenRoles), context.settings);
    const isNew = lines && !work.playbooks.paths.has(targetFile);
    if (objection) plan.skipped.push({ text, ...objection, patternId: key ?? revertsId ?? replacesIds?.[0] ?? "" });
    else
      add({
        ...recorded(proposal, plan.state, context),
        evidenceCommit: input.head,
        ...(isNew && { createsFile: true }),
      });
  };
  for (const effect of effects) offer(removalIfHarmful(effect, plan.state));
  for (const effect of effects) offer(sharperIfIgnored(effect, rewrites, plan.state));
  proposals.forEach(offer);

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
      objectionToChore(pattern, plan.state) ??
      (twin && { reason: "already-pending", detail: `${twin.id} is on the same subject` }) ??
      objectionFromCaps(pattern.roles[0] ?? "", takenIn(plan, takenRoles, narrower), context.settings);
    if (objection || !target) {
      const checkedBy = checkFor(candidate, plan.state)?.id;
      if (objection)
        plan.skipped.push({ text: rule, ...objection, patternId: pattern.id, ...(checkedBy && { checkedBy }) });
      continue;
    }
    const amendment = amendmentFor(candidate, target, { ...work, state: plan.state }, input.head, context);
    const overBudget = objectionFromBudget(amendment, { ...work, state: plan.state }, context);
    if (overBudget) {
      plan.skipped.push({ text: rule, ...overBudget, patternId: pattern.id });
      if (!isUnfinished) offer(roomIn(amendment.targetFile, { ...work, state: plan.state }, rewrites, context));
      continue;
    }
    add(amendment, narrower);
  }
  return plan;
}

const checkFor = ({ covered }: Candidate, { amendments }: State) =>
  covered &&
  amendments
    .filter((each) => isPending(each) || isInForce(each))
    .find(({ enforces }) => enforces?.file === covered.file && enforces.text === covered.text);

function objectionFromFile(proposal: Proposal, work: Work): Objection | undefined {
  if (!proposal.lines || proposal.revertsId) return undefined;
  const detail = whyInapplicable(proposal, work.playbooks);
  if (detail !== undefined) return { reason: "cannot-apply", detail };
  const { file, before, after } = linesEdit(proposal, proposal.lines, work.playbooks);
  return before === after ? { reason: "duplicate", detail: `${file} has it already` } : undefined;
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

const takenIn = ({ state, proposed }: Proposals, earlier: readonly string[], replaced?: Amendment): Taken => ({
  pending: state.amendments.filter((each) => isPending(each) && each !== replaced).length,
  roles: [...earlier, ...proposed.map(({ proposedBy }) => proposedBy)],
});
