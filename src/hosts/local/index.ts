import { RunError } from "../../domain/errors.js";
import { branchOf, layoutOf, STATE_BRANCH } from "../../domain/paths.js";
import { readInside } from "../../files/inside.js";
import { withLock, writeFiles } from "../../files/write.js";
import { branchesUnder, commitTree, findBranch } from "../../git/objects.js";
import type { Repo } from "../../git/run.js";
import { requireCheckedOut, type Worktree } from "../../git/worktree.js";
import type { Host, Round, Snapshot } from "../host.js";

type Folder = Repo & { prefix: string };

/** Works on the files in `dir`, and commits nothing. `prefix` leads there from the top of the repository. */
export function localHost(folder: Folder, listFiles: (again: boolean) => Promise<Worktree>): Host {
  let loads = 0;
  return {
    local: true,
    repositoryUrl: undefined,
    load: async () => snapshotOf(folder, await listFiles(loads++ > 0)),
    restore: ({ state }) => Promise.resolve(state),
  };
}

async function snapshotOf(folder: Folder, worktree: Worktree): Promise<Snapshot> {
  const { dir, prefix } = folder;
  const seen = new Map<string, Buffer | undefined>();
  const read = async (path: string) => {
    if (!seen.has(path)) seen.set(path, await worktree.read(path));
    return seen.get(path);
  };
  const tree = { ...worktree, read };
  const stateBranch = await findBranch(folder, STATE_BRANCH).catch(() => undefined);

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
    stateTree: stateBranch ? await commitTree(folder, stateBranch) : tree,
    canEdit: true,
    branchIds: await branchesUnder(folder, branchOf("")).catch(() => []),
    catchUp: () => Promise.resolve(round),
  };
}
