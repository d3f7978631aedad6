import { withPresentWords } from "../../amendments/apply.js";
import type { Amendment } from "../../domain/amendment.js";
import { branchOf } from "../../domain/paths.js";
import { pathsChanged, pushesTo } from "../../github/branches.js";
import type { Actor } from "../../github/people.js";
import { findRule } from "../../playbooks/tags.js";
import { playbookAt } from "./proposal-branch.js";
import type { Remote } from "./remote.js";

/** The words that a commit has for the rule that an amendment adds. */
export async function ruleAt(remote: Remote, commit: string, amendment: Amendment): Promise<string | undefined> {
  const { targetFile, id } = amendment;
  return findRule((await playbookAt(remote, commit, targetFile)).text, id)?.text;
}

/** Who pushed the words that the rule has at `head`, if GitHub tells. A commit's author is whatever its maker typed. */
export async function whoWroteRule(remote: Remote, head: string, amendment: Amendment): Promise<Actor | undefined> {
  const words = await ruleAt(remote, head, amendment);
  let commit = head;
  for (const { from, to, by } of await pushesTo(remote.github, branchOf(amendment.id))) {
    if (to !== commit) return undefined;
    if (from === undefined || (await ruleAt(remote, from, amendment)) !== words) return by;
    commit = from;
  }
  return undefined;
}

/** Whether all that parts two commits is that the second gives the rule its present words. */
export async function isRewordingOf(
  remote: Remote,
  { from, to }: { from: string; to: string },
  amendment: Amendment,
): Promise<boolean> {
  const file = amendment.targetFile;
  if ((await pathsChanged(remote.github, from, to)).some((path) => path !== file)) return false;
  const [before, after] = [await playbookAt(remote, from, file), await playbookAt(remote, to, file)];
  return withPresentWords(before.text, amendment) === after.text;
}
