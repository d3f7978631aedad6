import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { CompiledCheck } from "../checks/compile.js";
import { filesFor, violationsIn } from "../checks/engine.js";
import { idleGlobs, parseChecks, slashedPatterns } from "../checks/file.js";
import { CHECKS_FILE, type FilePatch, type Violation } from "../domain/check.js";
import type { FileTree } from "../domain/files.js";
import type { Logger } from "../domain/logger.js";
import { statOf } from "../files/inside.js";
import { promisorOf } from "../git/objects.js";
import {
  eachCommit,
  listUntracked,
  type PatchedCommit,
  patchesBetween,
  type Stretch,
  unreadableIn,
} from "../git/patches.js";
import { inspectCheckout, type Repo } from "../git/run.js";
import { plainText, wholeText } from "../text/encoding.js";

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

/** No line of a larger untracked file is read: it is data, which nobody is about to commit. */
const LARGEST_UNTRACKED = 2 ** 26;

/** What the working tree, with its untracked files, has changed since a commit. Only `wanted` new files are read. */
export async function workingDiff(repo: Repo, base: string, wanted: (path: string) => boolean): Promise<FilePatch[]> {
  const [diff, untracked] = await Promise.all([patchesBetween(repo, base), listUntracked(repo)]);
  const deleted = diff.filter(({ path, added }) => !added.length && !statOf(join(repo.dir, path)));
  for (const path of untracked) {
    const stats = statOf(join(repo.dir, path));
    if (stats?.isDirectory()) continue;
    const bytes =
      wanted(path) && stats?.isFile() && stats.size <= LARGEST_UNTRACKED && (await readFile(join(repo.dir, path)));
    // Git takes such a file for binary too, so the answer is the same once it is added.
    const text = bytes && !bytes.subarray(0, 8000).includes(0) ? plainText(bytes) : "";
    const lines = text ? text.replace(/\n$/, "").split("\n") : [];
    const former = deletedWith(lines);
    if (former) Object.assign(former, { from: former.path, path, isEdited: false, removed: [] });
    else diff.push({ path, isEdited: true, added: lines.map((text, at) => ({ line: at + 1, text })), removed: [] });
  }
  return diff;

  /** Git sees a rename only once it is staged. */
  function deletedWith(lines: readonly string[]): FilePatch | undefined {
    return deleted.find(({ removed }) => removed.length && isDeepStrictEqual(removed, lines));
  }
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
  const testWithout = async (skipped: readonly string[]) => {
    const tested: TestedCommit[] = [];
    await eachCommit(repo, stretch, skipped, (commit) => {
      if (commit.parent !== undefined || !checkout.shallow) tested.push(tryOn(commit, checks));
    });
    return tested;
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
