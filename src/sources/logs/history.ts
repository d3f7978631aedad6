import { InputError } from "../../domain/errors.js";
import type { Logger } from "../../domain/logger.js";
import type { ParsedLog } from "../../evidence/entry.js";
import type { Step } from "../../evidence/ledger.js";
import { type Commit, listChanges } from "../../git/history.js";
import { readObjects } from "../../git/objects.js";
import type { Limits } from "../../settings/schema.js";
import type { Log, LogFinder } from "./discovery.js";
import { isDatabase } from "./formats/forged.js";
import type { LogParser } from "./parse.js";

export const NO_LOG: ParsedLog = { revisions: [], clock: 0, warnings: [] };

/** A log's content at some point, with the name of the blob that it was parsed from. */
export interface Version {
  blob?: string;
  parsed: ParsedLog;
}

export interface HistoryOptions {
  dir: string;
  finder: LogFinder;
  parse: LogParser;
  limits: Limits;
  logger: Logger;
  /** Called for each commit that changed a log, oldest first, with the logs as they then stood. */
  onStep(step: Step, logs: ReadonlyMap<string, Version>): void;
}

interface Read {
  log: Log;
  name: string | undefined;
  deliver(parsed: ParsedLog, blob: string | undefined): void;
}

/** Walks every revision of every log in one batched read, and returns the logs as they stand at HEAD. */
export async function walkHistory(options: HistoryOptions): Promise<Map<string, Version>> {
  const { dir, finder, limits } = options;
  const commits = (await listChanges(dir, finder.globs))
    .map((commit) => ({
      ...commit,
      changes: commit.changes.filter(({ path }) => finder.logAt(path) && !isDatabase(path)),
    }))
    .filter(({ changes }) => changes.length);
  const blobs = commits.flatMap(({ changes }) => changes.flatMap(({ after }) => after ?? []));
  if (blobs.length > limits.historyRevisions) {
    const fix = 'Raise limits.historyRevisions in the settings, or set "history: false"';
    throw new InputError(
      `The logs have ${blobs.length} revisions, over the limit of ${limits.historyRevisions}. ${fix}.`,
    );
  }
  const logs = new Map<string, Version>();
  const reads = planReads(commits, logs, options);
  // A deleted file keeps its place in the stream under a name that git answers with "missing".
  const names = reads.map(({ name }) => name ?? "0".repeat(40));
  await readObjects(dir, names, limits.fileBytes, (index, blob, content) => {
    const read = reads[index];
    if (!read) return;
    if (blob && !content)
      options.logger.warn(
        `A past revision of ${read.log.path} is over limits.fileBytes, and was skipped. Raise that setting to read it.`,
      );
    const known = logs.get(read.log.path);
    read.deliver(
      !content ? NO_LOG : known && known.blob === blob ? known.parsed : parsePast(options, read.log, content),
      blob,
    );
  });
  return logs;
}

/** Reads each new revision, and the old one too where a merge makes it differ from the last one read. */
function planReads(commits: Commit[], logs: Map<string, Version>, options: HistoryOptions): Read[] {
  const reads: Read[] = [];
  const latest = new Map<Log, string | undefined>();
  const keep = (log: Log) => (parsed: ParsedLog, blob?: string) => void logs.set(log.path, { blob, parsed });
  for (const { sha, parent, date, changes } of commits) {
    const files: Step["files"] = [];
    for (const { path, before, after } of changes) {
      const log = options.finder.logAt(path);
      if (!log) continue;
      if (latest.get(log) !== before) reads.push({ log, name: before, deliver: keep(log) });
      latest.set(log, after);
      const deliver = (parsed: ParsedLog, blob?: string) => {
        files.push({ before: logs.get(path)?.parsed ?? NO_LOG, after: parsed });
        keep(log)(parsed, blob);
        if (files.length === changes.length)
          options.onStep({ commit: sha, parent, date, files: files.splice(0) }, logs);
      };
      reads.push({ log, name: after, deliver });
    }
  }
  for (const [log, blob] of latest) {
    if (blob && !log.path.includes("\n")) reads.push({ log, name: `HEAD:./${log.path}`, deliver: keep(log) });
  }
  return reads;
}

/** Nobody can repair the past, so a revision over a limit is skipped rather than refused. */
function parsePast({ parse, logger }: HistoryOptions, log: Log, content: Buffer): ParsedLog {
  try {
    return parse(log, content);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    logger.warn(`A past revision was skipped: ${error.message}`);
    return { ...NO_LOG };
  }
}
