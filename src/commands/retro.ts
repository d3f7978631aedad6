import { editFor } from "../amendments/apply.js";
import { type Plan, whyNotDue } from "../amendments/plan.js";
import type { RunResult } from "../amendments/run-result.js";
import { type Amendment, findAmendment, isPending } from "../domain/amendment.js";
import { InputError, RunError } from "../domain/errors.js";
import { statusOf } from "../effects/status.js";
import { visibilityOf } from "../playbooks/visibility.js";
import { discover, type Discovery } from "../workspace/discover.js";
import type { World } from "../workspace/gather.js";
import type { Options } from "../workspace/options.js";
import { writeReport } from "../workspace/report.js";
import { inSession, type Session } from "../workspace/session.js";
import { transact, type Transaction } from "../workspace/transact.js";

export interface RetroOptions extends Options {
  /** Look for patterns only if `everyCycles` or `afterReflections` says that it is time. */
  ifDue?: boolean;
  /** Also write the report there. */
  reportFile?: string;
}

/** One run of the whole loop. */
export function retro(options: RetroOptions = {}): Promise<RunResult> {
  return inSession(options, async (session) => {
    let found: Discovery | undefined;
    let notDue: string | undefined;
    const look = async (world: World, decisions: number) => {
      notDue = options.ifDue ? whyNotDue(world, world.logs.reflections, world.context) : undefined;
      found = notDue ? undefined : await discover(session, world, { decisions });
      return found && { ...found, head: world.logs.head };
    };
    const outcome = await transact(session, { retro: look });
    const result = resultOf(session, outcome, found);
    const standing = { ...outcome.plan, state: outcome.state, status: result, patterns: found?.patterns ?? [] };
    return {
      ...result,
      notDue,
      reportFile:
        found && options.reportFile && (await writeReport(session, outcome.world, standing, options.reportFile)),
    };
  });
}

/** Catches up with comments, merges and closures, and proposes nothing. */
export function review(options: Options = {}): Promise<RunResult> {
  return inSession(options, async (session) => resultOf(session, await transact(session, {}), undefined));
}

/** Proposes one pattern, even a watched one; without an id, all that a retro would. */
export function proposeAmendments(options: Options & { patternId?: string } = {}): Promise<RunResult> {
  const { patternId } = options;
  if (patternId === undefined) return retro(options);
  return inSession(options, async (session) => {
    let found: Discovery | undefined;
    const look = async (world: World, decisions: number) => {
      found = await discover(session, world, { onlyId: patternId, decisions });
      if (!found.patterns.some(({ id }) => id === patternId))
        throw new InputError(`There is no pattern ${patternId}. "detect" lists them with their ids.`);
      return { ...found, onlyId: patternId, head: world.logs.head };
    };
    const check = ({ skipped: [skip] }: Plan) => {
      if (skip) throw new RunError(`${patternId} was not proposed (${skip.reason}): ${skip.detail}.`);
    };
    const outcome = await transact(session, { retro: look, check });
    return resultOf(session, outcome, found);
  });
}

function resultOf(
  { logger, options, host }: Session,
  { world, plan, state, moved }: Transaction,
  found: Discovery | undefined,
): RunResult {
  for (const amendment of plan.proposed) for (const warning of warningsFor(amendment, plan)) logger.warn(warning);
  return {
    proposed: plan.proposed.map((amendment) => findAmendment(state, amendment.id) ?? amendment),
    skipped: plan.skipped,
    ...statusOf(state, found?.effects ?? []),
    repositoryUrl: host.repositoryUrl,
    head: world.logs.head,
    pending: state.amendments.filter(isPending),
    decided: moved.filter((amendment) => !isPending(amendment)),
    reflections: world.logs.reflections.length,
    patterns: found?.patterns.length ?? 0,
    engine: found?.engine,
    usage: found?.usage,
    dryRun: options.dryRun ?? false,
    warnings: logger.warnings,
  };
}

function warningsFor(amendment: Amendment, plan: Plan): string[] {
  const { file, after = "" } = editFor(amendment, plan);
  return visibilityOf(plan.playbooks, file, after, amendment.id).warnings;
}
