import { findMadeStale } from "../audit/audit.js";
import type { CompiledCheck } from "../checks/compile.js";
import { violationsIn } from "../checks/engine.js";
import { CHECKS_FILE, STALE_REFERENCE, type Violation } from "../domain/check.js";
import { uniqueBy } from "../domain/collections.js";
import { InputError, RunError } from "../domain/errors.js";
import { baseOfChange } from "../git/base.js";
import { inspectCheckout } from "../git/run.js";
import { staleRule } from "../render/audit.js";
import { plural } from "../text/format.js";
import { loadAudited } from "../workspace/audited.js";
import { backTest, loadChecks, workingDiff } from "../workspace/checks.js";
import type { Options } from "../workspace/options.js";
import { inCheckout, type Session } from "../workspace/session.js";

export interface CheckOptions extends Options {
  /** The branch, tag or commit that the change started from. By default, the default branch. */
  base?: string;
  /** Instead of the working tree, try the checks on so many of the newest commits. */
  last?: number;
}

export interface CheckResult {
  violations: Violation[];
  /** The commit that the working tree was compared with. There is none before the first commit. */
  base?: string;
  /** With `last`: how many commits were tried. */
  commits?: number;
  warnings: string[];
}

/** What the working tree, with its untracked files, breaks since it left the base. It writes nothing. */
export function check(options: CheckOptions = {}): Promise<CheckResult> {
  return inCheckout(options, async (session) => {
    const { last } = options;
    if (last !== undefined && (options.base !== undefined || !Number.isInteger(last) || last < 1))
      throw new InputError(
        "Give --last a number of commits from 1 up, and no --base: each is compared with its parent.",
      );
    const checks = await loadChecks(session.worktree, session.logger);
    const result =
      last === undefined ? await ofChange(session, checks, options.base) : await ofPast(session, checks, last);
    return { ...result, warnings: session.logger.warnings };
  });
}

async function ofChange(session: Session, checks: readonly CompiledCheck[], ref: string | undefined) {
  const base = await baseOfChange(session, ref);
  if (base === undefined) return { violations: [] };
  const isRead = (path: string) => checks.some(({ isAbout }) => isAbout(path));
  const diff = checks.length ? await workingDiff(session, base, isRead) : [];
  return { violations: [...violationsIn(checks, diff), ...(await staleReferences(session, base))], base };
}

async function ofPast(session: Session, checks: readonly CompiledCheck[], most: number) {
  const checkout = await inspectCheckout(session);
  if ("problem" in checkout) throw new RunError(`A check needs git history, which cannot be read: ${checkout.problem}`);
  if (!checks.length) throw new InputError(`There is no check to try on past commits. Write one in ${CHECKS_FILE}.`);
  const tested = await backTest(session, checks, { most });
  if (checkout.shallow && tested.length < most) {
    const fix = 'Set "fetch-depth: 0" on actions/checkout, or run "git fetch --unshallow"';
    session.logger.warn(`This shallow clone shows the changes of only ${plural(tested.length, "commit")}. ${fix}.`);
  }
  return { violations: tested.flatMap(({ violations }) => violations), commits: tested.length };
}

async function staleReferences(session: Session, base: string): Promise<Violation[]> {
  const { files } = await loadAudited(session, session.worktree);
  const stale = await findMadeStale(session, files, base);
  return uniqueBy(stale, ({ file, line, ref }) => `${file}:${line}:${ref}`).map(({ file, line, ref }) => ({
    check: STALE_REFERENCE,
    rule: staleRule(ref),
    file,
    line,
  }));
}
