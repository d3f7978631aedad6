import { InputError } from "../../domain/errors.js";
import type { Logger } from "../../domain/logger.js";
import { deltasInTurn, type LogDelta } from "../../evidence/changes.js";
import { allInPlace, NO_LOG, type ParsedLog } from "../../evidence/entry.js";
import { digestHistory } from "../../evidence/history-index.js";
import type { LogStep } from "../../evidence/ledger.js";
import type { Past } from "../../evidence/past.js";
import type { Settings } from "../../settings/schema.js";
import type { Log, LogFinder } from "./discovery.js";
import { isDatabase } from "./formats/forged.js";
import type { LogParser } from "./parse.js";

/** Nobody can repair the past, so a revision over a limit is skipped rather than refused. */
interface PastLog extends ParsedLog {
  skipped?: string;
}

export interface LogHistory {
  steps: LogStep[];
  /** The logs at the head. */
  versions: Map<string, { blob: string; content: ParsedLog }>;
  /** All this is of an earlier commit than the head. */
  isBehind?: boolean;
}

export async function readLogHistory(
  past: Past,
  settings: Settings,
  finder: LogFinder,
  parse: LogParser,
  logger: Logger,
): Promise<LogHistory> {
  const { limits } = settings;
  const deltaOf = deltasInTurn();
  const { commits, versions, isBehind } = await digestHistory<PastLog, LogDelta & Pick<PastLog, "skipped">>(past, {
    name: JSON.stringify(["logs", finder.identity(), limits]),
    accepts: (path) => finder.logAt(path) !== undefined && !isDatabase(path),
    limits,
    parse(path, content) {
      const log = finder.logAt(path);
      if (log && content) return parsePast(parse, log, content);
      return {
        ...NO_LOG,
        skipped: `A past revision of ${path} is over limits.fileBytes, and was skipped. Raise that setting to read it.`,
      };
    },
    delta: (before, after) => ({ ...deltaOf(before ?? NO_LOG, after ?? NO_LOG), skipped: after?.skipped }),
  });
  for (const { deltas } of commits) for (const { skipped } of deltas) if (skipped) logger.warn(skipped);
  const atHead = [...versions].map(
    ([path, { blob, content }]) => [path, { blob, content: allInPlace(content) }] as const,
  );
  return { steps: commits, versions: new Map(atHead), isBehind };
}

function parsePast(parse: LogParser, log: Log, content: Buffer): PastLog {
  try {
    return parse(log, content, true);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...NO_LOG, skipped: `A past revision was skipped: ${error.message}` };
  }
}
