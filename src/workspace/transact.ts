import type { Decision } from "../amendments/decide.js";
import { makePlan, type Plan, whyNotDue } from "../amendments/plan.js";
import type { Pass } from "../amendments/propose.js";
import { isRepair } from "../amendments/repairs.js";
import { REBUILT } from "../amendments/restore.js";
import { type Amendment, findAmendment, movedBetween, type State } from "../domain/amendment.js";
import { unique } from "../domain/collections.js";
import { InputError, RunError } from "../domain/errors.js";
import { isFindingId } from "../domain/finding.js";
import type { LessonRequest } from "../domain/request.js";
import type { Published, Round } from "../hosts/host.js";
import { withFiles } from "../playbooks/library.js";
import { plural } from "../text/format.js";
import { changesFor, commitMessage, hasChanged } from "./changes.js";
import { discover, type Discovery, outlookOf } from "./discover.js";
import { gather, type Ground, groundOf, type World } from "./gather.js";
import { load, type Loaded, type StateSession } from "./session.js";
import { auditIn } from "./stale.js";

export interface Intent {
  /** The caller's own decisions. If one cannot be carried out, nothing is written. */
  decisions?: Decision[];
  /** The caller's own request. If it cannot be carried out, nothing is written. */
  request?: LessonRequest;
  /** Whether to propose what recurs. */
  retro?: "now" | "if-due";
  /** For a retro in several passes. It is called once all questions have been put. */
  pass?: () => Pass;
  /** Throws if the plan is not what the caller wanted. */
  check?: (plan: Plan) => unknown;
}

export interface Transaction {
  /** As it was when the plan was made. */
  world: World;
  plan: Plan;
  /** Undefined if no patterns were looked for. */
  found: Discovery | undefined;
  /** Why no retro was held, though one was wanted if due. */
  notDue: string | undefined;
  /** As it is now, with issue numbers. */
  state: State;
  /** The amendments whose status this run changed. */
  moved: Amendment[];
}

/** Processes in one checkout get in each other's way far more often than workflow runs, and a try costs them less. */
const MOST_ATTEMPTS = { local: 40, github: 8 };
/** Opening and merging leave numbers and merges to record, which may call for a rebuild, which leaves nothing. */
const MOST_ROUNDS = 8;

/** Gathers, plans and applies; then follows up in the same run, since what our token does starts no workflow. */
export async function transact(session: StateSession, intent: Intent): Promise<Transaction> {
  const first = await carryOut(session, intent, "first");
  let last = first;
  for (let rounds = 1; last.toRecord && rounds < MOST_ROUNDS; rounds++) {
    last = await carryOut(session, {}, "follow-up");
  }
  if (last.failures.length) throw new RunError(`${unique(last.failures).join("\n")}\nAll else was done.`);
  const { world, plan, found, notDue } = first;
  const { state } = last.plan;
  const moved = movedBetween(world.state, state).filter(({ id }) => !isOnlyRecalled(id, plan));
  return { world, plan, found, notDue, state, moved };
}

/** An ending that was found again was not decided in this run. */
function isOnlyRecalled(id: string, { rulings }: Plan): boolean {
  return (
    rulings.findLast(({ decision, carriedOut }) => carriedOut && decision.amendmentId === id)?.decision.type ===
    "recalled"
  );
}

/**
 * Playbooks and the clock are read for the amendments in the state, and so once more if some had been lost. `restored`
 * counts the amendments that the stored state lacks.
 */
async function restoredGround(session: StateSession, loaded: Loaded): Promise<{ ground: Ground; restored: number }> {
  const ground = await groundOf(session, loaded);
  const state = await session.host.restore(ground);
  if (state === loaded.state) return { ground, restored: 0 };
  // A record that only a tag had told of may have given way to its thread's.
  const restored = state.amendments.filter(
    ({ id, rationale, proposedAt }) =>
      rationale === REBUILT && findAmendment(loaded.state, id)?.proposedAt !== proposedAt,
  );
  return { ground: await groundOf(session, { ...loaded, state }), restored: restored.length };
}

type Planned = Pick<Transaction, "world" | "plan" | "found" | "notDue">;

async function carryOut(
  session: StateSession,
  intent: Intent,
  turn: "first" | "follow-up",
): Promise<Planned & Published> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS[session.host.local ? "local" : "github"]; attempt++) {
    const loaded = turn === "first" && !attempt ? session.loaded : await load(session.host);
    const { ground, restored } =
      turn === "first"
        ? await restoredGround(session, loaded)
        : { ground: await groundOf(session, loaded), restored: 0 };
    const round = await loaded.catchUp(ground, ground.context);
    const planned = await planRound(session, ground, round, intent);
    const published = await applyRound(session, round, planned, restored);
    if (published !== "stale") return { ...planned, ...published };
  }
  throw new RunError(
    "The state could not be saved: the files kept changing under this run. Nothing is lost; run it again.",
  );
}

async function planRound(session: StateSession, ground: Ground, round: Round, intent: Intent): Promise<Planned> {
  const decisions = [...round.decisions, ...(intent.decisions ?? [])];
  const requests = [...round.requests, ...(intent.request ? [intent.request] : [])];
  const read = await gather(session, intent.retro || requests.length ? "all" : "logs", ground);
  const notDue = intent.retro === "if-due" ? whyNotDue(read, read.reading.reflections, read.context) : undefined;
  const isRetro = intent.retro !== undefined && notDue === undefined;
  const found = isRetro || requests.length ? await discover(session, read, { isRetro, requests }) : undefined;
  const world = { ...read, playbooks: withFiles(read.playbooks, found?.files) };
  const { head } = world.timeline;
  const audit = found ? found.audit : approvesRepair(decisions, world.state) && (await auditIn(session, world));
  const plan = makePlan(
    {
      ...world,
      state: { ...world.state, dashboard: round.dashboard ?? world.state.dashboard },
      decisions,
      unheard: round.unheard,
      grounds: { findings: audit ? audit.findings : undefined, withdrawn: isRetro ? world.all.withdrawn : [] },
      asked: found && { requests, requested: found.requested, findings: found.audit?.findings, head },
      retro: found && isRetro ? { ...found, ...intent.pass?.(), head } : undefined,
    },
    world.context,
  );
  intent.check?.(plan);
  requireCarriedOut(plan, intent);
  return { world, plan, found, notDue };
}

const approvesRepair = (decisions: readonly Decision[], { amendments }: State): boolean =>
  decisions.some(
    ({ type, amendmentId }) =>
      type === "approve" && amendments.some((each) => each.id === amendmentId && isRepair(each)),
  );

async function applyRound(
  session: StateSession,
  round: Round,
  { world, plan, found }: Planned,
  restored: number,
): Promise<Published | "stale"> {
  const { options, logger } = session;
  const lost = `The state had lost ${plural(restored, "amendment")}, as after a force-push or a deleted branch.`;
  if (options.dryRun) {
    if (restored) logger.warn(`${lost} A real run rebuilds it from our issues, pull requests and tags.`);
    return { toRecord: false, failures: [] };
  }

  if (restored || hasChanged(world.state, plan.state)) {
    const { now, cycle } = world.context;
    const cursors = {
      cycle,
      caughtUpTo: round.cursorFor(plan.state),
      lastPatternDetection: found && now.toISOString(),
    };
    const changes = await changesFor(world, plan, { ...plan.state, ...cursors });
    if ((await round.save(changes, commitMessage(world, plan))) === "stale") return "stale";
    if (restored) logger.warn(`${lost} It was rebuilt from our issues, pull requests and tags.`);
  }
  // After half a reading, the dashboard keeps the lessons that it has.
  const hasOutlook = found && round.keepsDashboard && !world.reading.isCutShort;
  return round.publish(plan, hasOutlook ? await outlookOf(session, world, found, plan) : undefined);
}

function requireCarriedOut({ rulings, answers }: Plan, { decisions = [], request }: Intent): void {
  const refused = rulings.slice(rulings.length - decisions.length).find(({ carriedOut }) => !carriedOut);
  if (refused) throw new RunError(refused.answer);
  const answer = answers.find((each) => each.request === request);
  if (!answer || answer.made) return;
  if (answer.candidate || isFindingId(answer.request.patternId)) throw new RunError(answer.text);
  throw new InputError(`There is no pattern ${answer.request.patternId}. "detect" lists them with their ids.`);
}
