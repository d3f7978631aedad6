import { unique } from "../../domain/collections.js";
import { InputError } from "../../domain/errors.js";
import type { Logger } from "../../domain/logger.js";
import { deltaOf } from "../../evidence/changes.js";
import { NO_LOG, type ParsedLog, type Revision } from "../../evidence/entry.js";
import { Ledger } from "../../evidence/ledger.js";
import { orWithoutHistory } from "../../evidence/past.js";
import { reflectionsIn } from "../../evidence/reflections.js";
import type { Settings } from "../../settings/schema.js";
import { plainText } from "../../text/encoding.js";
import { blobSha } from "../../text/hash.js";
import type { Reading, Repository } from "../reading.js";
import { type Log, logFinder, matchesSource } from "./discovery.js";
import { forgedLines, isDatabase } from "./formats/forged.js";
import { type LogHistory, readLogHistory } from "./history.js";
import { historyWithout, ignoredWarning, logsIn } from "./ignored.js";
import { logParser } from "./parse.js";
import { unmarkedText, withoutMarkedLater } from "./private.js";

const WARNINGS_FOR_A_FILE = 20;

export async function readLogs(options: Repository): Promise<Reading> {
  const { dir, worktree, past, settings, logger, withheldAmong } = options;
  const finder = logFinder(settings, worktree.paths);
  const parse = logParser(settings.limits);
  const found = [...worktree.paths].flatMap((path) => (worktree.links.has(path) ? [] : (finder.logAt(path) ?? [])));
  const none: LogHistory = { steps: [], versions: new Map() };
  const history = past
    ? await orWithoutHistory(readLogHistory(past, settings, finder, parse, logger), none, logger)
    : none;
  const known = unique([...found.map(({ path }) => path), ...logsIn(history)]);
  const withheld = new Set(await withheldAmong(known.filter((path) => !finder.logAt(path)?.isNamed)));
  if (withheld.size) logger.warn(ignoredWarning([...withheld]));
  const logs = found.filter(({ path }) => !withheld.has(path));
  const { steps, versions } = historyWithout(withheld, history);
  // After history, which in a partial clone fetches the logs that a sparse checkout lacks.
  for (const { path } of logs) refuseOversized(path, worktree.sizeOf(path), settings);

  const present = new Map<string, ParsedLog>();
  const marked = new Map<Log, string>();
  for (const log of logs.filter(({ path }) => !isDatabase(path))) {
    const [content, atHead] = [await worktree.read(log.path), versions.get(log.path)];
    // A revision without entries is parsed again: it may have been skipped in history, and must be refused here.
    if (content && atHead?.content.revisions.length && atHead.blob === blobSha(content))
      present.set(log.path, atHead.content);
    else present.set(log.path, content ? parse(log, content) : NO_LOG);
    const text = content && steps.length ? unmarkedText(log.path, plainText(content)) : undefined;
    if (text !== undefined) marked.set(log, text);
  }
  for (const log of logs.filter(({ path }) => isDatabase(path)))
    present.set(log.path, withoutCopies(parse(log, databaseContent(dir, log.path, logger)), [...present.values()]));
  const paths = unique([...present.keys(), ...versions.keys()]);
  const uncommitted = paths.map((path) => deltaOf(versions.get(path)?.content ?? NO_LOG, present.get(path) ?? NO_LOG));
  const ledger = new Ledger();
  for (const step of [...steps, { parent: past?.head, deltas: uncommitted }]) ledger.record(step);

  for (const [path, { warnings }] of present) {
    for (const warning of warnings.slice(0, WARNINGS_FOR_A_FILE)) logger.warn(warning);
    if (warnings.length > WARNINGS_FOR_A_FILE)
      logger.warn(`${path} has ${warnings.length - WARNINGS_FOR_A_FILE} more such problems.`);
  }
  for (const source of settings.sources.filter(
    (each) => !matchesSource(each, each.format ? [...worktree.paths] : paths),
  ))
    logger.warn(`The source "${source.path}" matches no file. Check the glob; it starts at the repository's root.`);
  const standing = [...present.values()].flatMap(({ revisions }) => revisions);
  const gathered = reflectionsIn("logs", ledger, standing);
  const hasLeft = gathered.reflections.some(({ origin }) => "commit" in origin && origin.commit !== undefined);
  const unmarked = hasLeft
    ? [...marked].flatMap(([log, text]) => logParser(settings.limits)(log, Buffer.from(text)).revisions)
    : [];
  return {
    ...withoutMarkedLater(gathered, standing, unmarked),
    files: logs.map(({ path, format }) => ({ path, format, entries: present.get(path)?.revisions.length ?? 0 })),
    isCutShort: history.isBehind,
  };
}

/** A database's rows, as lines of JSON. */
export function databaseContent(dir: string, path: string, logger: Logger): Buffer {
  const lines = forgedLines(dir, path, logger).map((line) => JSON.stringify(line));
  return Buffer.from(lines.join("\n"));
}

/** `--db` writes each record to both our log and the database, where it has no role or stage and so another id. */
function withoutCopies(database: ParsedLog, others: readonly ParsedLog[]): ParsedLog {
  const keyOf = ({ feedback, statements }: Revision) =>
    JSON.stringify([feedback?.feature, feedback?.validator, feedback?.iteration, statements[0]?.text]);
  const known = new Set(others.flatMap(({ revisions }) => revisions.filter(({ feedback }) => feedback).map(keyOf)));
  return { ...database, revisions: database.revisions.filter((revision) => !known.has(keyOf(revision))) };
}

export function refuseOversized(path: string, size: number, { limits }: Settings): void {
  if (size <= limits.fileBytes) return;
  const fix = 'Split it, list it under "exclude", or raise limits.fileBytes in the settings';
  throw new InputError(`${path} has ${size} bytes, over the limit of ${limits.fileBytes}. ${fix}.`);
}
