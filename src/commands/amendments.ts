import { editFor } from "../amendments/apply.js";
import type { Decision } from "../amendments/decide.js";
import { type Amendment, findAmendment, isPending, type State, type Stats, statsOf } from "../domain/amendment.js";
import { InputError, RunError } from "../domain/errors.js";
import { isFindingId } from "../domain/finding.js";
import { diffOf } from "../render/diff.js";
import { gather } from "../workspace/gather.js";
import type { Options } from "../workspace/options.js";
import { whoDecides } from "../workspace/person.js";
import { inSession } from "../workspace/session.js";
import { asFound, stateAsFound } from "../workspace/standing.js";
import { transact } from "../workspace/transact.js";

export interface AmendmentList {
  pending: Amendment[];
  history: Amendment[];
  stats: Stats;
}

export function currentState(options: Options): Promise<State> {
  return inSession(options, async (session) => {
    const { state } = session.loaded;
    return state.amendments.length ? stateAsFound(await gather(session, "logs")) : state;
  });
}

export function listOf(state: State): AmendmentList {
  const history = state.amendments.filter((amendment) => !isPending(amendment));
  return { pending: state.amendments.filter(isPending), history, stats: statsOf(state) };
}

/** Applied rules are given as their playbooks have them now. */
export const listAmendments = (options: Options = {}): Promise<AmendmentList> => currentState(options).then(listOf);

function required(state: State, id: string): Amendment {
  const amendment = findAmendment(state, id);
  if (amendment) return amendment;
  const pending = state.amendments.filter(isPending).map((each) => each.id);
  throw new InputError(
    `There is no amendment ${id}. ${pending.length ? `Pending: ${pending.join(", ")}.` : '"amendments list" shows them all.'}`,
  );
}

/** An amendment, with the diff that approving it would make while it is pending. */
export function showAmendment(options: Options & { id: string }): Promise<Amendment & { diff?: string }> {
  return inSession(options, async (session) => {
    const world = asFound(await gather(session, "logs"));
    const amendment = required(world.state, options.id);
    try {
      return isPending(amendment) ? { ...amendment, diff: diffOf(editFor(amendment, world)) } : amendment;
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      session.logger.warn(error.message);
      return amendment;
    }
  });
}

interface DecisionOptions extends Options {
  id: string;
  /** Who decides. Default: git's `user.name`. */
  by?: string;
}

function carryOut(options: DecisionOptions, decision: Decision): Promise<Amendment> {
  return inSession(options, async (session) => {
    const decisions = [{ ...decision, by: await whoDecides(session, options.by) }];
    const { state } = await transact(session, { decisions, check: (plan) => required(plan.state, options.id) });
    const amendment = required(state, options.id);
    const waiting = state.amendments.find(
      (each) => isPending(each) && each.approval && [each.id, each.revertsId].includes(options.id),
    );
    if (waiting) session.logger.warn(`This takes effect with a merge: see ${waiting.url ?? waiting.id}.`);
    return amendment;
  });
}

/** Puts the rule in its playbook, in the words of `text` if that is given. */
export function approveAmendment(options: DecisionOptions & { text?: string }): Promise<Amendment> {
  if (options.text?.trim() === "")
    throw new InputError("--text is empty. Give the rule as it should read, or leave the option out.");
  return carryOut(options, { type: "approve", amendmentId: options.id, text: options.text });
}

type RejectOptions = DecisionOptions & { reason: string; never?: boolean };

function dismissLesson({ id: patternId, reason: notes, never, ...options }: RejectOptions): Promise<Amendment> {
  return inSession(options, async (session) => {
    const request = { type: "dismiss", patternId, notes, never, by: await whoDecides(session, options.by) } as const;
    const { plan, state } = await transact(session, { request });
    return required(state, plan.answers.find((each) => each.request === request)?.made?.id ?? patternId);
  });
}

/** Turns a proposal down. Given a pattern's or a finding's id, it dismisses that, and gives the record of the dismissal. */
export function rejectAmendment(options: RejectOptions): Promise<Amendment> {
  if (options.id.startsWith("pat-") || isFindingId(options.id)) return dismissLesson(options);
  return carryOut(options, { type: "reject", amendmentId: options.id, notes: options.reason, never: options.never });
}

/** Removes exactly that rule from its playbook, and starts a cooldown. */
export function rollbackAmendment(options: DecisionOptions & { reason: string }): Promise<Amendment> {
  return carryOut(options, { type: "rollback", amendmentId: options.id, notes: options.reason });
}
