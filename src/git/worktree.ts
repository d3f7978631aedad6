import { readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../domain/errors.js";
import type { FileTree } from "../domain/files.js";
import { readInside, realPath, statOf } from "../files/inside.js";
import { git } from "./run.js";

const SKIPPED_FOLDERS = new Set([".git", "node_modules", ".venv", "__pycache__"]);

export interface Worktree extends FileTree {
  sizeOf(path: string): number;
}

/**
 * The files in `dir`. Git's list spares a walk through build output, but logs are often ignored, so ignored files
 * count too, as do ignored folders that `lookInside` picks.
 */
export async function openWorktree(dir: string, lookInside: (folder: string) => boolean): Promise<Worktree> {
  if (!statOf(realPath(dir))?.isDirectory())
    throw new InputError(`${dir} is not a folder. Pass a repository's root to -C.`);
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
  const listed = await listWithGit(dir).catch(() => ["./"]);
  for (const entry of listed) {
    if (entry === "./") visit("");
    else if (!entry.endsWith("/")) visit(entry);
    else if (lookInside(entry.slice(0, -1))) visit(entry.slice(0, -1));
  }
  return {
    paths: new Set([...paths].sort()),
    links,
    sizeOf: (path) => statOf(join(dir, path))?.size ?? 0,
    read: (path) => readInside(dir, path),
  };
}

async function listWithGit(dir: string): Promise<string[]> {
  const list = async (...flags: string[]) =>
    (await git(dir, ["ls-files", "-z", "--others", "--exclude-standard", ...flags])).toString().split("\0");
  const lists = await Promise.all([list("--cached"), list("--ignored", "--directory")]);
  return lists.flat().filter(Boolean);
}
