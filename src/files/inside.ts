import { lstatSync, readdirSync, realpathSync, type Stats } from "node:fs";
import { readFile, readlink } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { codeOf, messageOf, RunError } from "../domain/errors.js";
import { insideRepository } from "../domain/paths.js";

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
  const real = pathFrom(realPath(dir), realPath(folder));
  return real === "" ? real : insideRepository(real);
}

/** The way from `dir` to `file`, with forward slashes. */
export const pathFrom = (dir: string, file: string): string => relative(dir, file).split(sep).join("/");

/** The file at `path`, or all that lie below it, as paths from `root`. No link is followed. */
export function filesAt(root: string, path: string): string[] {
  const stats = statOf(join(root, path));
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(root, path)).flatMap((name) => filesAt(root, `${path}/${name}`));
}

export function statOf(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function realPath(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    return file;
  }
}
