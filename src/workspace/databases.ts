import { resolve } from "node:path";
import { type FailureRecord, recordIn } from "../coaching/feedback/records.js";
import { readForged } from "../files/forged-db.js";
import { forgedLine, forgedLines, isDatabase } from "../sources/logs/formats/forged.js";
import { redactDeep } from "../text/clean.js";
import type { Session } from "./session.js";

/** The records of every `forged.db` in the repository, and of the one that the caller named. */
export function databaseRecords({ dir, worktree, logger, isLog }: Session, named?: string): FailureRecord[] {
  const found = [...worktree.paths].filter(
    (path) => isDatabase(path) && !worktree.links.has(path) && isLog(path) && resolve(dir, path) !== named,
  );
  const lines = [
    ...found.flatMap((path) => forgedLines(dir, path, logger)),
    ...(named ? readForged(named).map(forgedLine) : []),
  ];
  return lines.flatMap((line) => recordIn(redactDeep(line)) ?? []);
}
