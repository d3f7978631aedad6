import { type Audited, findMadeStale } from "../audit/audit.js";
import type { CompiledCheck } from "../checks/compile.js";
import { violationsIn, waives } from "../checks/engine.js";
import { CHECKS_FILE, STALE_REFERENCE, type Violation } from "../domain/check.js";
import { uniqueBy } from "../domain/collections.js";
import { InputError, RunError } from "../domain/errors.js";
import type { FileTree } from "../domain/files.js";
import { baseOfChange, mergingWith } from "../git/base.js";
import { commitTree } from "../git/objects.js";
import { emptyTree, stagedTree } from "../git/patches.js";
import { type Checkout, inspectCheckout } from "../git/run.js";
import { staleRule } from "../render/audit.js";
import { plural } from "../text/format.js";
import { loadAudited } from "../workspace/audited.js";
import { backTest, loadChecks } from "../workspace/checks.js";
import { diffSince } from "../workspace/diffs.js";
import type { Options } from "../workspace/options.js";
import { inCheckout, type Session, withSettingsOf } from "../workspace/session.js";

export interface CheckOptions extends Options {
  /** The branch, tag or commit that the change started from. By default, the default branch. */
  base?: string;
  /** Instead of the working tree, check what is staged. The base is then by default the last commit. */
  staged?: boolean;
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

/** What the working tree, with its untracked files, breaks since it left the base. It changes no file. */
export function check(options: CheckOptions = {}): Promise<CheckResult> {
  return inCheckout(options.staged ? outsideHook(options) : options, async (session) => {
    const { base, last, staged } = options;
    if (last !== undefined && (base !== undefined || staged || !Number.isInteger(last) || last < 1))
      throw new InputError(
        "Give --last a number of commits from 1 up, and no --base or --staged: each is compared with its parent.",
      );
    const checks = await loadChecks(session.worktree, session.logger);
    const ofNow = staged ? ofStaged : ofWorkingTree;
    const result = last === undefined ? await ofNow(session, checks, base) : await ofPast(session, checks, last);
    return { ...result, warnings: session.logger.warnings };
  });
}

/** What a commit breaks, by the checks and settings of its base: a pull request has no say in what it is held to. */
export function checkCommit(options: Options, base: string, head: string): Promise<CheckResult> {
  return withSettingsOf(base, options, async (opened, baseTree) => {
    const session = await standingAt(opened, head);
    // A glob may be meant for files that only this change brings.
    const paths = new Set([...baseTree.paths, ...session.worktree.paths]);
    const checks = await loadChecks({ ...baseTree, paths }, session.logger).catch((error: unknown) => {
      // Otherwise the change that mends the file would fail too.
      if (!(error instanceof InputError)) throw error;
      session.logger.warn(`No check of the base was applied. ${error.message}`);
      return [];
    });
    await warnOfNewFaults(session, baseTree);
    return { violations: await brokenSince(session, checks, base), base, warnings: session.logger.warnings };
  });
}

/** A change is not held to its own checks, but should hear that they will not run. */
async function warnOfNewFaults({ worktree, logger }: Scene, baseTree: FileTree): Promise<void> {
  const [before, after] = await Promise.all([baseTree.read(CHECKS_FILE), worktree.read(CHECKS_FILE)]);
  if (!after || before?.equals(after)) return;
  const warn = (message: string) => {
    logger.warn(`Once this is merged: ${message}`);
  };
  await loadChecks(worktree, { ...logger, warn }).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
  });
}

/** In a linked worktree a hook gets GIT_DIR alone, with which git takes any subfolder for the top. */
function outsideHook(options: Options): Options {
  const { GIT_DIR, ...env } = options.env ?? {};
  return GIT_DIR && !env.GIT_WORK_TREE ? { ...options, env } : options;
}

type Scene = Audited & Pick<Session, "settings" | "isLog" | "logger">;

/** The files of a commit or a tree, in place of those on disk. */
async function standingAt(session: Session, snapshot: string): Promise<Scene> {
  const { dir, env, prefix, settings, isLog, logger } = session;
  const files = await commitTree(session, snapshot);
  return {
    dir,
    env,
    prefix,
    settings,
    isLog,
    logger,
    worktree: { ...session.worktree, ...files, ignored: new Set(), snapshot },
  };
}

async function brokenSince(session: Scene, checks: readonly CompiledCheck[], base: string | undefined) {
  const { snapshot } = session.worktree;
  const from = base ?? (await emptyTree(session));
  const isRead = (path: string) => checks.some(({ isAbout }) => isAbout(path));
  return [
    ...(checks.length ? violationsIn(checks, await diffSince(session, from, isRead, snapshot)) : []),
    ...(base === undefined ? [] : await staleReferences(session, base)),
  ];
}

async function ofWorkingTree(session: Session, checks: readonly CompiledCheck[], ref: string | undefined) {
  const base = await baseOfChange(session, ref);
  return { violations: await brokenSince(session, checks, base), base };
}

async function ofStaged(opened: Session, checks: readonly CompiledCheck[], ref: string | undefined) {
  const base = ref === undefined ? (await checkoutOf(opened)).head : await baseOfChange(opened, ref);
  const session = await standingAt(opened, await stagedTree(opened));
  const violations = await brokenSince(session, checks, base);
  const other = violations.length ? await mergingWith(session) : undefined;
  if (other === undefined || ref !== undefined) return { violations, base };
  // A merge is not to blame for what its other side brings.
  const keyOf = ({ check, file, line }: Violation) => `${check} ${file}:${line}`;
  const alsoNew = new Set((await brokenSince(session, checks, other)).map(keyOf));
  return { violations: violations.filter((each) => alsoNew.has(keyOf(each))), base };
}

async function checkoutOf(session: Session): Promise<Checkout> {
  const checkout = await inspectCheckout(session);
  if ("problem" in checkout) throw new RunError(`A check needs git history, which cannot be read: ${checkout.problem}`);
  return checkout;
}

async function ofPast(session: Session, checks: readonly CompiledCheck[], most: number) {
  const checkout = await checkoutOf(session);
  if (!checks.length) throw new InputError(`There is no check to try on past commits. Write one in ${CHECKS_FILE}.`);
  const tested = await backTest(session, checks, { most });
  if (checkout.shallow && tested.length < most) {
    const fix = 'Set "fetch-depth: 0" on actions/checkout, or run "git fetch --unshallow"';
    session.logger.warn(`This shallow clone shows the changes of only ${plural(tested.length, "commit")}. ${fix}.`);
  }
  return { violations: tested.flatMap(({ violations }) => violations), commits: tested.length };
}

export async function staleReferences(session: Scene, base: string): Promise<Violation[]> {
  const { files } = await loadAudited(session, session.worktree);
  const stale = (await findMadeStale(session, files, base)).filter(({ source }) => !waives(source, STALE_REFERENCE));
  return uniqueBy(stale, ({ file, line, ref }) => `${file}:${line}:${ref}`).map(({ file, line, ref }) => ({
    check: STALE_REFERENCE,
    rule: staleRule(ref),
    file,
    line,
  }));
}
