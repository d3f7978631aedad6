import { RunError } from "../../domain/errors.js";
import type { FileTree } from "../../domain/files.js";
import { layoutOf, STATE_BRANCH } from "../../domain/paths.js";
import { readInside } from "../../files/inside.js";
import { withLock, writeFiles } from "../../files/write.js";
import { commitTree, findBranch } from "../../git/objects.js";
import type { Host, Round, Snapshot } from "../host.js";

/** Works on the files in `dir`, and commits nothing. */
export function localHost(dir: string, listFiles: (again: boolean) => Promise<FileTree>): Host {
  let loads = 0;
  return { local: true, repositoryUrl: undefined, load: async () => snapshotOf(dir, await listFiles(loads++ > 0)) };
}

async function snapshotOf(dir: string, worktree: FileTree): Promise<Snapshot> {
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
    cursorFor: (next) => next.caughtUpTo,
    save,
    publish: () => Promise.resolve(false),
  };
  return {
    tree,
    stateTree: stateBranch ? await commitTree(dir, stateBranch) : tree,
    canEdit: true,
    catchUp: () => Promise.resolve(round),
  };
}
