import { posix } from "node:path";
import { appendLines } from "../files/write.js";
import { git } from "../git/run.js";
import type { Session } from "./session.js";

/**
 * Has git keep both sides when two branches added lines to `path`. A way of merging that the repository chose itself
 * is left alone. Call it under the file's lock.
 */
export async function ensureUnionMerge({ dir, env, worktree }: Session, path: string): Promise<void> {
  const attributes = posix.join(posix.dirname(path), ".gitattributes");
  if (worktree.absent.has(attributes) || worktree.links.has(attributes)) return;
  const answer = await git({ dir, env }, ["check-attr", "-z", "merge", "--", path]).catch(() => "");
  if (answer.toString().split("\0")[2] !== "unspecified") return;
  await appendLines(dir, attributes, [`/${posix.basename(path)} merge=union`]);
}
