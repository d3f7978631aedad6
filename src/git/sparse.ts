import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { messageOf, RunError } from "../domain/errors.js";
import { LINK_MODE } from "./objects.js";
import { AWAY, git, type Repo } from "./run.js";

/** A file that git tracks and keeps out of the working tree. */
export interface SparseFile {
  isLink: boolean;
  size(): number;
  read(): Promise<Buffer>;
}

/** Those of the `missing` paths that a sparse checkout leaves out. The others were deleted. */
export async function sparseFiles(repo: Repo, missing: ReadonlySet<string>): Promise<Map<string, SparseFile>> {
  const files = new Map<string, SparseFile>();
  if (!missing.size) return files;
  for (const record of (await git(repo, ["ls-files", "-z", "-t", "--stage"])).toString().split("\0")) {
    const [, mode, sha, path] = /^S (1[02]0\d+) (\w+) \d\t([^]+)$/.exec(record) ?? [];
    if (sha && path && missing.has(path)) files.set(path, sparseFile(repo, path, sha, mode === LINK_MODE));
  }
  return files;
}

/** Nothing is asked of git in advance: in a blobless clone, even a file's size costs its download. */
function sparseFile(repo: Repo, path: string, sha: string, isLink: boolean): SparseFile {
  const refuse = (cause: unknown): never => {
    const fix = 'Check it out with "git sparse-checkout add", then run the command again';
    throw new RunError(`${path} is not checked out, and git cannot fetch it: ${messageOf(cause).trim()}. ${fix}.`, {
      cause,
    });
  };
  return {
    isLink,
    size() {
      try {
        const args = ["-C", resolve(repo.dir), "cat-file", "-s", sha];
        return Number(execFileSync("git", args, { cwd: AWAY, env: repo.env, encoding: "utf8", stdio: "pipe" }));
      } catch (error) {
        return refuse(error);
      }
    },
    read: () => git(repo, ["cat-file", "blob", sha]).catch(refuse),
  };
}
