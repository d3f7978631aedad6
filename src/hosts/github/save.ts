import { RunError } from "../../domain/errors.js";
import type { FileChange } from "../../domain/files.js";
import { STATE_BRANCH } from "../../domain/paths.js";
import { createCommit, pushCommit, type Tip } from "../../github/branches.js";
import { Refusal } from "../../github/errors.js";
import { fixForBranches } from "./refusals.js";
import type { Remote } from "./remote.js";

/** If the default branch refuses, the plan is stale too: the next one is made for a protected branch. */
export async function saveState(
  remote: Remote,
  stateTip: Tip | undefined,
  changes: readonly FileChange[],
  message: string,
): Promise<"saved" | "stale"> {
  const { github, memory, defaultBranch, logger } = remote;
  const { protection, tip } = memory;
  const [branch, base] = protection ? [STATE_BRANCH, stateTip] : [defaultBranch, tip];
  const commit = await createCommit(github, base, changes, () => message);
  const result = await pushCommit(github, { branch, from: base?.commit, to: commit.sha });
  if (result instanceof Refusal) {
    if (protection)
      throw new RunError(
        `The state cannot be saved: GitHub refused to write ${STATE_BRANCH} (${result.reason}). ${await fixForBranches(remote)}.`,
      );
    memory.commitRefused(result.reason);
  }
  if (result !== "pushed") return "stale";

  if (!protection) memory.tipMoved({ ...tip, commit: commit.sha, treeSha: commit.treeSha });
  else if (protection.reason !== undefined)
    logger.warn(
      `${defaultBranch} is protected (${protection.reason}), so the state has moved to the branch ${STATE_BRANCH}, and rules land through pull requests.`,
    );
  return "saved";
}
