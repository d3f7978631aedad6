import { RunError } from "../../domain/errors.js";
import { branchOf, layoutOf, STATE_BRANCH } from "../../domain/paths.js";
import { readInside } from "../../files/inside.js";
import { withLock, writeFiles } from "../../files/write.js";
import { branchesUnder, commitTree, findBranch } from "../../git/objects.js";
import { requireCheckedOut, type Worktree } from "../../git/worktree.js";
import type { Host, Round, Snapshot } from "../host.js";

/** Works on the files in `dir`, and commits nothing. `prefix` leads there from the top of the repository. */
export function localHost(dir: string, prefix: string, listFiles: (again: boolean) => Promise<Worktree>): Host {
  let loads = 0;
  return {
    local: true,
    repositoryUrl: undefined,
    load: async () => snapshotOf(dir, prefix, await listFiles(loads++ > 0)),
  };
}

async function snapshotOf(dir: string, prefix: string, worktree: Worktree): Promise<Snapshot> {
  const seen = new Map<string, Buffer | undefined>();
  const read = async (path: string) => {
    if (!seen.has(path)) seen.set(path, await worktree.read(path));
    return seen.get(path);
  };
  const tree = { ...worktree, read };
  const stateBranch = await findBranch(dir, STATE_BRANCH).catch(() => undefined);

  const save: Round["save"] = async (changes) => {
    if (stateBranch) {
      const fix = "Decide on GitHub, or pass --repo OWNER/NAME with GITHUB_TOKEN set";
      throw new RunError(
        `The state lives on the branch ${STATE_BRANCH}, and a second copy will not be written here. ${fix}.`,
      );
    }
    requireCheckedOut(
      worktree,
      changes.map(({ path }) => path),
      prefix,
    );
    return withLock(dir, layoutOf(tree.paths).state, async () => {
      for (const { path } of changes) {
        const [now, then] = [await readInside(dir, path), seen.get(path)];
        if (now && then ? !now.equals(then) : now !== then) return "stale";
      }
      await writeFiles(dir, changes);
      return "saved";
    });
  };
  const round: Round = {
    decisions: [],
    unheard: new Set(),
    requests: [],
    keepsDashboard: false,
    cursorFor: (next) => next.caughtUpTo,
    save,
    publish: () => Promise.resolve({ toRecord: false, failures: [] }),
  };
  return {
    tree,
    stateTree: stateBranch ? await commitTree(dir, stateBranch) : tree,
    canEdit: true,
    branchIds: await branchesUnder(dir, branchOf("")).catch(() => []),
    restore: ({ state }) => Promise.resolve(state),
    catchUp: () => Promise.resolve(round),
  };
}
