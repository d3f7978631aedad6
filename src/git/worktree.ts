import { lstatSync, readdirSync, realpathSync, type Stats } from "node:fs";
import { readFile, readlink } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { codeOf, InputError, messageOf, RunError } from "../domain/errors.js";
import type { FileTree } from "../domain/files.js";
import { insideRepository } from "../domain/paths.js";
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

/** A file's bytes, or a link's target. Nothing outside `dir` is read, whatever links lead there. */
export async function readInside(dir: string, path: string): Promise<Buffer | undefined> {
  const file = join(dir, path);
  if (realFolder(dir, path) === undefined) return undefined;
  try {
    return statOf(file)?.isSymbolicLink() ? Buffer.from(await readlink(file)) : await readFile(file);
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return undefined;
    throw new RunError(`Cannot read ${path}: ${messageOf(error)}. Check that it is a file you may read.`, {
      cause: error,
    });
  }
}

/** The folder in which `path` really lies, with every link on the way followed. Undefined if that is outside `dir`. */
export function realFolder(dir: string, path: string): string | undefined {
  if (insideRepository(path) !== path) return undefined;
  let folder = dirname(join(dir, path));
  while (!statOf(folder)) folder = dirname(folder);
  const real = relative(realPath(dir), realPath(folder)).split(sep).join("/");
  return real === "" ? real : insideRepository(real);
}

export function statOf(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

function realPath(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    return file;
  }
}
