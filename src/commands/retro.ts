import { editFor } from "../amendments/apply.js";
import type { Plan } from "../amendments/plan.js";
import { stillOpen } from "../amendments/repairs.js";
import type { RunResult } from "../amendments/run-result.js";
import { type Amendment, findAmendment, isPending } from "../domain/amendment.js";
import { InputError } from "../domain/errors.js";
import { statusOf } from "../effects/status.js";
import { visibilityOf } from "../playbooks/visibility.js";
import { amountsRead } from "../sources/lookup.js";
import { coverageOf } from "../sources/reading.js";
import type { Options } from "../workspace/options.js";
import { whoDecides } from "../workspace/person.js";
import { writeReport } from "../workspace/report.js";
import { inSession, type StateSession } from "../workspace/session.js";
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
    const outcome = await transact(session, { retro: options.ifDue ? "if-due" : "now" });
    const { notDue } = outcome;
    const found = notDue ? undefined : outcome.found;
    const result = resultOf(session, outcome);
    const standing = { ...outcome.plan, state: outcome.state, status: result, patterns: found?.patterns ?? [] };
    return {
      ...result,
      notDue,
      reportFile:
        found &&
        options.reportFile &&
        (await writeReport(session, outcome.world, { ...standing, breaches: found.breaches }, options.reportFile)),
    };
  });
}

/** Catches up with comments, merges and closures, and proposes only what a comment asks for. */
export function review(options: Options = {}): Promise<RunResult> {
  return inSession(options, async (session) => resultOf(session, await transact(session, {})));
}

export interface ProposeOptions extends Options {
  patternId?: string;
  /** The rule in the caller's own words. */
  text?: string;
  /** Propose it even if the safety check objects. The proposal then says so. */
  allowUnsafe?: boolean;
  /** Who asks. Default: git's `user.name`. */
  by?: string;
}

/** Proposes one pattern, even a watched one, or one finding's repair; without an id, all that a retro would. */
export async function proposeAmendments(options: ProposeOptions = {}): Promise<RunResult> {
  const { patternId, text, allowUnsafe } = options;
  if (patternId === undefined) {
    if (text === undefined && !allowUnsafe) return retro(options);
    throw new InputError('--text and --allow-unsafe are for one pattern. Give its id; "detect" lists them.');
  }
  if (text?.trim() === "")
    throw new InputError("--text is empty. Give the rule as it should read, or leave the option out.");
  return inSession(options, async (session) => {
    const by = await whoDecides(session, options.by);
    return resultOf(
      session,
      await transact(session, { request: { type: "propose", patternId, text, allowUnsafe, by } }),
    );
  });
}

export function resultOf(
  { logger, options, host }: StateSession,
  { world, plan, found, state, moved }: Transaction,
): RunResult {
  for (const amendment of plan.proposed) for (const warning of warningsFor(amendment, plan)) logger.warn(warning);
  return {
    proposed: plan.proposed.map((amendment) => findAmendment(state, amendment.id) ?? amendment),
    skipped: plan.skipped,
    ...(found?.unusedLessons.length && { unusedLessons: found.unusedLessons }),
    ...(found?.notices.length && { notices: found.notices }),
    findings: found?.audit ? stillOpen(found.audit, plan) : [],
    ...statusOf(state, found?.effects ?? []),
    repositoryUrl: host.repositoryUrl,
    head: world.timeline.head,
    pending: state.amendments.filter(isPending),
    decided: moved.filter((amendment) => !isPending(amendment)),
    reflections: world.reading.reflections.length,
    read: amountsRead(world.reading),
    ...coverageOf(world.reading),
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
