import type { Decision } from "../amendments/decide.js";
import { makePlan, type Plan } from "../amendments/plan.js";
import { type Amendment, movedBetween, type State } from "../domain/amendment.js";
import { InputError, RunError } from "../domain/errors.js";
import type { LessonRequest } from "../domain/request.js";
import { changesFor, commitMessage, hasChanged } from "./changes.js";
import { discover, type Discovery, outlookOf } from "./discover.js";
import { gather, withActivity, type World } from "./gather.js";
import type { Session } from "./session.js";

export interface Intent {
  /** The caller's own decisions. If one cannot be carried out, nothing is written. */
  decisions?: Decision[];
  /** The caller's own request. If it cannot be carried out, nothing is written. */
  request?: LessonRequest;
  /** Whether to propose what recurs. */
  isRetro?: (world: World) => boolean;
  /** Throws if the plan is not what the caller wanted. */
  check?: (plan: Plan) => unknown;
}

export interface Transaction {
  /** As it was when the plan was made. */
  world: World;
  plan: Plan;
  /** Undefined if no patterns were looked for. */
  found: Discovery | undefined;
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
  const { world, plan, found } = first;
  const { state } = last.plan;
  return { world, plan, found, state, moved: movedBetween(world.state, state) };
}

type CarriedOut = Pick<Transaction, "world" | "plan" | "found"> & { unfinished: boolean };

async function carryOut(session: Session, intent: Intent): Promise<CarriedOut> {
  const { host, options } = session;
  for (let attempt = 0; attempt < (host.local ? 5 : 1) * MOST_ATTEMPTS; attempt++) {
    const gathered = await gather(session);
    const round = await gathered.catchUp(gathered, gathered.context);
    const decisions = [...round.decisions, ...(intent.decisions ?? [])];
    const requests = [...round.requests, ...(intent.request ? [intent.request] : [])];
    const world = intent.isRetro || requests.length ? await withActivity(session, gathered) : gathered;
    const { context } = world;
    const isRetro = intent.isRetro?.(world) ?? false;
    const found = isRetro || requests.length ? await discover(session, world, { isRetro, requests }) : undefined;
    const { head } = world.logs;
    const plan = makePlan(
      {
        ...world,
        state: { ...world.state, dashboard: round.dashboard ?? world.state.dashboard },
        decisions,
        asked: found && { requests, requested: found.requested, head },
        retro: found && isRetro ? { ...found, head } : undefined,
      },
      context,
    );
    intent.check?.(plan);
    requireCarriedOut(plan, intent);
    if (options.dryRun) return { world, plan, found, unfinished: false };

    if (hasChanged(world.state, plan.state)) {
      const lastPatternDetection = found && context.now.toISOString();
      const state = {
        ...plan.state,
        cycle: context.cycle,
        caughtUpTo: round.cursorFor(plan.state),
        lastPatternDetection,
      };
      if ((await round.save(await changesFor(world, plan, state), commitMessage(world, plan))) === "stale") continue;
    }
    const outlook = found && round.keepsDashboard ? await outlookOf(session, world, found, plan) : undefined;
    return { world, plan, found, unfinished: await round.publish(plan, outlook) };
  }
  throw new RunError(
    "The state could not be saved: the files kept changing under this run. Nothing is lost; run it again.",
  );
}

function requireCarriedOut({ rulings, answers }: Plan, { decisions = [], request }: Intent): void {
  const refused = rulings.slice(rulings.length - decisions.length).find(({ carriedOut }) => !carriedOut);
  if (refused) throw new RunError(refused.answer);
  const answer = answers.find((each) => each.request === request);
  if (!answer || answer.made) return;
  if (answer.candidate) throw new RunError(answer.text);
  throw new InputError(`There is no pattern ${answer.request.patternId}. "detect" lists them with their ids.`);
}
