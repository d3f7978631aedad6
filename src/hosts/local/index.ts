import { RunError } from "../../domain/errors.js";
import type { FileTree } from "../../domain/files.js";
import { layoutOf, STATE_BRANCH } from "../../domain/paths.js";
import { readInside } from "../../files/inside.js";
import { withLock, writeFiles } from "../../files/write.js";
import { commitTree, findBranch } from "../../git/objects.js";
import type { Host } from "../host.js";

/** Works on the files in `dir`, and commits nothing. */
export function localHost(dir: string, listFiles: (again: boolean) => Promise<FileTree>): Host {
  let seen = new Map<string, Buffer | undefined>();
  let stateBranch: string | undefined;
  let statePath: string | undefined;
  return {
    local: true,
    repositoryUrl: undefined,
    async load() {
      const worktree = await listFiles(statePath !== undefined);
      seen = new Map();
      const read = async (path: string) => {
        if (!seen.has(path)) seen.set(path, await worktree.read(path));
        return seen.get(path);
      };
      const tree = { ...worktree, read };
      statePath = layoutOf(tree.paths).state;
      stateBranch = await findBranch(dir, STATE_BRANCH).catch(() => undefined);
      return { tree, stateTree: stateBranch ? await commitTree(dir, stateBranch) : tree, canEdit: true };
    },
    catchUp: () => Promise.resolve([]),
    cursorFor: (next) => next.caughtUpTo,
    async save(changes) {
      if (stateBranch) {
        const fix = "Decide on GitHub, or pass --repo OWNER/NAME with GITHUB_TOKEN set";
        throw new RunError(
          `The state lives on the branch ${STATE_BRANCH}, and a second copy will not be written here. ${fix}.`,
        );
      }
      return withLock(dir, statePath ?? "", async () => {
        for (const { path } of changes) {
          const [now, then] = [await readInside(dir, path), seen.get(path)];
          if (now && then ? !now.equals(then) : now !== then) return "stale";
        }
        await writeFiles(dir, changes);
        return "saved";
      });
    },
    publish: () => Promise.resolve(false),
  };
}
