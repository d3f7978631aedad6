import { resolve } from "node:path";
import { type FailureRecord, recordIn } from "../coaching/feedback/records.js";
import { readForged } from "../files/forged-db.js";
import type { Settings } from "../settings/schema.js";
import { logFinder } from "../sources/logs/discovery.js";
import { forgedLine, forgedLines, isDatabase } from "../sources/logs/formats/forged.js";
import { redactDeep } from "../text/clean.js";
import type { Session } from "./session.js";

/** The records of every `forged.db` in the repository, and of the one that the caller named. */
export function databaseRecords(
  { dir, worktree, logger }: Session,
  settings: Settings,
  named?: string,
): FailureRecord[] {
  const finder = logFinder(settings);
  const found = [...worktree.paths].filter(
    (path) => isDatabase(path) && !worktree.links.has(path) && finder.logAt(path) && resolve(dir, path) !== named,
  );
  const lines = [
    ...found.flatMap((path) => forgedLines(dir, path, logger)),
    ...(named ? readForged(named).map(forgedLine) : []),
  ];
  return lines.flatMap((line) => recordIn(redactDeep(line)) ?? []);
}
