import { resolve } from "node:path";
import { pathFrom, realPath } from "../files/inside.js";
import { requireCheckedOut, type Worktree } from "../git/worktree.js";
import type { Root } from "./root.js";

/** What a path that the caller gave may mean, as a path from the root: first from where the caller stands. */
export const meaningsOf = ({ dir, start }: Root, given: string): string[] => [
  pathFrom(dir, resolve(start === dir ? start : realPath(start), given)),
  pathFrom(dir, resolve(dir, given)),
];

/** The full path of a file that the caller asks us to write. */
export function outputFile(session: Root & { worktree: Worktree }, given: string): string {
  requireCheckedOut(session.worktree, meaningsOf(session, given).slice(0, 1), session.prefix);
  return resolve(session.start, given);
}
