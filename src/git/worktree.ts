import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { unique } from "../domain/collections.js";
import { RunError } from "../domain/errors.js";
import type { FileTree } from "../domain/files.js";
import { readInside, statOf } from "../files/inside.js";
import { git, type Repo } from "./run.js";
import { sparseFiles } from "./sparse.js";

const SKIPPED_FOLDERS = new Set([".git", "node_modules", ".venv", "__pycache__"]);

export interface Worktree extends FileTree {
  /** The paths that a sparse checkout leaves out. They are read from git, and must not be written. */
  absent: ReadonlySet<string>;
  /** The paths that git ignores. A tracked file is never among them, and a folder without git has none. */
  ignored: ReadonlySet<string>;
  sizeOf(path: string): number;
  /** The commit or tree whose files stand in for those on disk, if any. */
  snapshot?: string;
}

/**
 * The files in `dir`. Git's list spares a walk through build output, but logs are often ignored, so ignored files
 * count too, as do ignored folders that `lookInside` picks.
 */
export async function openWorktree(repo: Repo, lookInside: (folder: string) => boolean): Promise<Worktree> {
  const { dir } = repo;
  const paths = new Set<string>();
  const links = new Set<string>();
  const visit = (path: string) => {
    const stats = statOf(join(dir, path));
    if (stats?.isSymbolicLink()) links.add(path);
    if (stats?.isFile() || stats?.isSymbolicLink()) paths.add(path);
    else if (stats?.isDirectory() && !(path && statOf(join(dir, path, ".git")))) {
      for (const name of readdirSync(join(dir, path))) {
        if (!SKIPPED_FOLDERS.has(name)) visit(path ? `${path}/${name}` : name);
      }
    }
  };
  const [shared, unshared] = await listWithGit(repo).catch((): Lists => [["./"], []]);
  const listed = [...shared, ...unshared];
  for (const entry of listed) {
    if (entry === "./") visit("");
    else if (!entry.endsWith("/")) visit(entry);
    else if (lookInside(entry.slice(0, -1))) visit(entry.slice(0, -1));
  }
  const sparse = await sparseFiles(repo, new Set(listed.filter((entry) => !entry.endsWith("/") && !paths.has(entry))));
  for (const [path, { isLink }] of sparse) {
    paths.add(path);
    if (isLink) links.add(path);
  }
  // Where a whole project lies in an ignored folder, the repository around it has no say.
  const open = new Set(listed.includes("./") ? paths : shared);
  return {
    paths: new Set([...paths].sort()),
    ignored: new Set([...paths].filter((path) => !open.has(path))),
    links,
    absent: new Set(sparse.keys()),
    sizeOf: (path) => sparse.get(path)?.size() ?? statOf(join(dir, path))?.size ?? 0,
    read: (path) => sparse.get(path)?.read() ?? readInside(dir, path),
  };
}

/** The files that cost nothing to read. */
export const checkedOut = (worktree: Worktree): FileTree => ({
  ...worktree,
  paths: new Set([...worktree.paths].filter((path) => !worktree.absent.has(path))),
});

/**
 * Refuses to write what a sparse checkout leaves out. Even with its old content kept, "git add" would pass such a file
 * over. `prefix` leads from the top of the repository to the worktree.
 */
export function requireCheckedOut({ absent }: Worktree, paths: readonly string[], prefix: string): void {
  const refused = paths.filter((path) => absent.has(path));
  if (!refused.length) return;
  const folders = refused
    .map((path) => posix.join(prefix, path))
    .map((path) => (path.includes("/") ? posix.dirname(path) : `/${path}`))
    .map((folder) => (/^[\w./-]+$/.test(folder) ? folder : `'${folder}'`));
  const fix = `Run "git sparse-checkout add ${unique(folders).join(" ")}" at the top of the repository, then try again`;
  throw new RunError(`This sparse checkout leaves out ${refused.join(", ")}, so nothing was written. ${fix}.`);
}

type Lists = [shared: string[], ignored: string[]];

function listWithGit(repo: Repo): Promise<Lists> {
  const list = async (...flags: string[]) =>
    (await git(repo, ["ls-files", "-z", "--others", "--exclude-standard", ...flags]))
      .toString()
      .split("\0")
      .filter(Boolean);
  return Promise.all([list("--cached"), list("--ignored", "--directory")]);
}
