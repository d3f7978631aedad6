import type { Decision } from "../amendments/decide.js";
import { makePlan, type Plan } from "../amendments/plan.js";
import type { ProposeInput } from "../amendments/propose.js";
import { type Amendment, movedBetween, type State } from "../domain/amendment.js";
import { RunError } from "../domain/errors.js";
import { changesFor, commitMessage, hasChanged } from "./changes.js";
import { gather, type World } from "./gather.js";
import type { Session } from "./session.js";

export interface Intent {
  /** The caller's own decisions. If one cannot be carried out, nothing is written. */
  decisions?: Decision[];
  /** Finds what to propose, given how many decisions come first. Undefined means that there is no retro. */
  retro?: (world: World, decisions: number) => Promise<ProposeInput | undefined>;
  /** Throws if the plan is not what the caller wanted. */
  check?: (plan: Plan) => unknown;
}

export interface Transaction {
  /** As it was when the plan was made. */
  world: World;
  plan: Plan;
  /** As it is now, with issue numbers. */
  state: State;
  /** The amendments whose status this run changed. */
  moved: Amendment[];
}

const MOST_ATTEMPTS = 8;
/** Opening and merging leave numbers and merges to record, which may call for a rebuild, which leaves nothing. */
const MOST_ROUNDS = 6;

/** Gathers, plans and applies; then follows up in the same run, since what our token does starts no workflow. */
export async function transact(session: Session, intent: Intent): Promise<Transaction> {
  const first = await carryOut(session, intent);
  let last = first;
  for (let rounds = 1; last.unfinished && rounds < MOST_ROUNDS; rounds++) {
    last = await carryOut(session, {});
  }
  const { state } = last.plan;
  return { world: first.world, plan: first.plan, state, moved: movedBetween(first.world.state, state) };
}

async function carryOut(session: Session, intent: Intent): Promise<{ world: World; plan: Plan; unfinished: boolean }> {
  const { host, options } = session;
  for (let attempt = 0; attempt < (host.local ? 5 : 1) * MOST_ATTEMPTS; attempt++) {
    const world = await gather(session);
    const { context } = world;
    const own = intent.decisions ?? [];
    const round = await world.catchUp(world, context);
    const decisions = [...round.decisions, ...own];
    const retro = await intent.retro?.(world, decisions.length);
    const plan = makePlan({ ...world, decisions, retro }, context);
    intent.check?.(plan);
    const refused = plan.rulings.slice(decisions.length - own.length).find(({ carriedOut }) => !carriedOut);
    if (refused) throw new RunError(refused.answer);
    if (options.dryRun) return { world, plan, unfinished: false };

    if (hasChanged(world.state, plan.state)) {
      const lastPatternDetection = retro && context.now.toISOString();
      const state = {
        ...plan.state,
        cycle: context.cycle,
        caughtUpTo: round.cursorFor(plan.state),
        lastPatternDetection,
      };
      if ((await round.save(await changesFor(world, plan, state), commitMessage(world, plan))) === "stale") continue;
    }
    return { world, plan, unfinished: await round.publish(plan) };
  }
  throw new RunError(
    "The state could not be saved: the files kept changing under this run. Nothing is lost; run it again.",
  );
}
