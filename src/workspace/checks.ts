import type { CompiledCheck } from "../checks/compile.js";
import { filesFor, violationsIn } from "../checks/engine.js";
import { idleGlobs, parseChecks, slashedPatterns } from "../checks/file.js";
import { CHECKS_FILE, type Violation } from "../domain/check.js";
import type { FileTree } from "../domain/files.js";
import type { Logger } from "../domain/logger.js";
import { promisorOf } from "../git/objects.js";
import { eachCommit, type PatchedCommit, type Stretch, unreadableIn } from "../git/patches.js";
import { inspectCheckout, type Repo } from "../git/run.js";
import { wholeText } from "../text/encoding.js";
import { fillIn, undiffedIn } from "./diffs.js";

/** The checks that a tree holds. Those that are wrong get a warning. */
export async function loadChecks(tree: FileTree, logger: Logger): Promise<CompiledCheck[]> {
  const bytes = tree.paths.has(CHECKS_FILE) ? await tree.read(CHECKS_FILE) : undefined;
  const misnamed = CHECKS_FILE.replace(/yml$/, "yaml");
  if (tree.paths.has(misnamed)) logger.warn(`${misnamed} is not read. Put its checks in ${CHECKS_FILE}.`);
  if (!bytes) return [];
  const { checks, problems } = parseChecks(wholeText(bytes, CHECKS_FILE));
  for (const warning of [...problems, ...idleGlobs(checks, [...tree.paths]), ...slashedPatterns(checks)])
    logger.warn(warning);
  return checks;
}

export interface TestedCommit {
  sha: string;
  date: string;
  /** The ids of the checks whose files it changes. */
  concerns: string[];
  violations: Violation[];
}

/** Each of the newest first-parent commits against its parent, newest first. A shallow clone's oldest has none to show. */
export async function backTest(
  repo: Repo & { logger: Logger },
  checks: readonly CompiledCheck[],
  stretch: Stretch,
): Promise<TestedCommit[]> {
  const [checkout, remote] = await Promise.all([inspectCheckout(repo), promisorOf(repo)]);
  if ("problem" in checkout || checkout.head === undefined) return [];
  const { withoutOwnLines } = await import("./agents/own-lines.js");
  const test = (commit: PatchedCommit) => tryOn({ ...commit, files: withoutOwnLines(commit.files) }, checks);
  const isSearched = (path: string) => checks.some(({ check, isAbout }) => check.ran === undefined && isAbout(path));
  const testWithout = async (skipped: readonly string[]) => {
    // A commit with files that git gave no lines of waits, so that one process reads them all.
    const commits: (TestedCommit | PatchedCommit)[] = [];
    await eachCommit(repo, stretch, skipped, (commit) => {
      if (commit.parent !== undefined || !checkout.shallow)
        commits.push(undiffedIn(commit.files, isSearched).length ? commit : test(commit));
    });
    await fillIn(
      repo,
      commits.flatMap((each) => ("files" in each ? undiffedIn(each.files, isSearched) : [])),
    );
    return commits.map((each) => ("files" in each ? test(each) : each));
  };
  const testReadable = async () => {
    const skipped = await unreadableIn(repo, stretch);
    for (const path of skipped.filter((each) => checks.some((check) => check.isAbout(each) || check.isCompanion(each))))
      repo.logger.warn(`${path} was not checked: this clone lacks a past revision of it. Clone the repository again.`);
    return testWithout(skipped);
  };
  // Looking for what is missing walks the commits once more. In a partial clone it fetches all with one request.
  return remote === undefined ? testWithout([]).catch(testReadable) : testReadable();
}

function tryOn({ sha, date, files }: PatchedCommit, checks: readonly CompiledCheck[]): TestedCommit {
  // A copy, or each quoted line would keep the chunk of git's output that it was cut from.
  const violations = structuredClone(violationsIn(checks, files).map((each) => ({ ...each, commit: sha })));
  const concerns = checks.filter((each) => filesFor(each, files).length).map(({ check }) => check.id);
  return { sha, date, concerns, violations };
}
