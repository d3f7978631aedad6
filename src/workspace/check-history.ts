import type { CompiledCheck } from "../checks/compile.js";
import { parseChecks } from "../checks/file.js";
import { CHECKS_FILE } from "../domain/check.js";
import { once } from "../domain/collections.js";
import { InputError, messageOf, RunError } from "../domain/errors.js";
import type { FileTree } from "../domain/files.js";
import { type CheckHistory, isCountable, NO_CHECKS } from "../effects/check-history.js";
import type { Past } from "../evidence/past.js";
import { defaultLine } from "../git/base.js";
import { authorsIn, commitsChanging } from "../git/first-parents.js";
import { readObjects } from "../git/objects.js";
import { isByBot } from "../sources/commits/steps.js";
import { plainText } from "../text/encoding.js";
import { backTest, loadChecks } from "./checks.js";
import type { Session } from "./session.js";

const LARGEST_FILE = 2 ** 20;

/** Reads the checks now, and back-tests them at the first call. That gives undefined if either cannot be read. */
export async function openCheckHistory(
  session: Session,
  tree: FileTree,
  most: number,
): Promise<() => Promise<CheckHistory | undefined>> {
  const warned = (error: unknown) => {
    if (!(error instanceof InputError || error instanceof RunError)) throw error;
    session.logger.warn(`No commit was checked for the verdicts or the most broken rules: ${messageOf(error)}`);
    return undefined;
  };
  const checks = (await loadChecks(tree, session.logger).catch(warned))?.filter(({ check }) => isCountable(check));
  return once(async () => {
    if (!checks?.length) return checks && NO_CHECKS;
    const { past } = await session.logs();
    return past && historyOf(session, past, checks, most).catch(warned);
  });
}

async function historyOf(session: Session, past: Past, checks: CompiledCheck[], most: number): Promise<CheckHistory> {
  const stretch = { most, tip: await defaultLine(past) };
  const [tested, authors, arrivals] = await Promise.all([
    backTest(session, checks, stretch),
    authorsIn(past, stretch),
    arrivalsOn(past, stretch.tip),
  ]);
  const byBots = new Set(authors.filter(isByBot).map(({ sha }) => sha));
  return {
    checks: checks.map(({ check }) => check),
    commits: tested.map((commit) => ({ ...commit, isByBot: byBots.has(commit.sha) })).reverse(),
    isWhole: !past.isShallow && authors.length < most,
    arrivals,
  };
}

/** For each check, the commit since which the file has had it without a break. */
async function arrivalsOn(past: Past, tip: string): Promise<Map<string, string>> {
  const commits = await commitsChanging(past, tip, CHECKS_FILE);
  const texts: string[] = [];
  const names = commits.map((sha) => `${sha}:./${CHECKS_FILE}`);
  await readObjects(past, names, LARGEST_FILE, (at, _, content) => (texts[at] = content ? plainText(content) : ""));
  let arrivals = new Map<string, string>();
  for (const [at, sha] of commits.entries()) {
    const ids = idsIn(texts[at] ?? "");
    if (ids) arrivals = new Map(ids.map((id) => [id, arrivals.get(id) ?? sha]));
  }
  return arrivals;
}

/** Undefined for a revision that is no valid file: a slip that was mended takes no check out. */
function idsIn(text: string): string[] | undefined {
  try {
    return parseChecks(text).checks.map(({ check }) => check.id);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
