import { unique } from "../../domain/collections.js";
import { InputError } from "../../domain/errors.js";
import type { Logger } from "../../domain/logger.js";
import type { Reflection } from "../../domain/reflection.js";
import type { ParsedLog, Revision } from "../../evidence/entry.js";
import { Ledger, type Step } from "../../evidence/ledger.js";
import { inspectCheckout } from "../../git/run.js";
import type { Worktree } from "../../git/worktree.js";
import type { Settings } from "../../settings/schema.js";
import { blobSha } from "../../text/hash.js";
import { type Log, logFinder, matchesSource } from "./discovery.js";
import { forgedLines, isDatabase } from "./formats/forged.js";
import { NO_LOG, type Version, walkHistory } from "./history.js";
import { type LogParser, logParser } from "./parse.js";

export interface Logs {
  /** By cycle, oldest first. */
  reflections: Reflection[];
  /** The highest cycle in any log. */
  clock: number;
  files: { path: string; format: string; entries: number }[];
  /** The commit that the checkout stands on. */
  head?: string;
}

export interface ReadOptions {
  dir: string;
  worktree: Worktree;
  settings: Settings;
  logger: Logger;
  /** Called after each commit that changed a log. `known` gives the reflections as they were then. */
  onCommit?: (step: Step, clock: number, known: () => Reflection[]) => void;
}

const WARNINGS_FOR_A_FILE = 20;

export async function readLogs({ dir, worktree, settings, logger, onCommit }: ReadOptions): Promise<Logs> {
  const finder = logFinder(settings);
  const parse = logParser(settings.limits);
  const logs = [...worktree.paths].flatMap((path) => (worktree.links.has(path) ? [] : (finder.logAt(path) ?? [])));
  for (const { path } of logs) refuseOversized(path, worktree.sizeOf(path), settings);

  const ledger = new Ledger();
  const head = await findHead(dir, settings, logger);
  const onStep = (step: Step, then: ReadonlyMap<string, Version>) => {
    ledger.record(step);
    const present = () => [...then.values()].flatMap(({ parsed }) => parsed.revisions);
    onCommit?.(step, ledger.clock, () => ledger.reflections(present()));
  };
  const committed =
    head && settings.history
      ? await walkHistory({ dir, finder, parse, limits: settings.limits, logger, onStep })
      : new Map<string, Version>();

  const present = new Map<string, ParsedLog>();
  for (const log of logs.filter(({ path }) => !isDatabase(path)))
    present.set(log.path, parseCurrent(log, await worktree.read(log.path), committed.get(log.path), parse));
  for (const log of logs.filter(({ path }) => isDatabase(path))) {
    const lines = forgedLines(dir, log.path, logger).map((line) => JSON.stringify(line));
    present.set(log.path, withoutCopies(parse(log, Buffer.from(lines.join("\n"))), [...present.values()]));
  }
  const files = unique([...present.keys(), ...committed.keys()])
    .map((path) => ({ before: committed.get(path)?.parsed ?? NO_LOG, after: present.get(path) ?? NO_LOG }))
    .filter(({ before, after }) => before !== after);
  ledger.record({ parent: head, files });

  for (const [path, { warnings }] of present) {
    for (const warning of warnings.slice(0, WARNINGS_FOR_A_FILE)) logger.warn(warning);
    if (warnings.length > WARNINGS_FOR_A_FILE)
      logger.warn(`${path} has ${warnings.length - WARNINGS_FOR_A_FILE} more such problems.`);
  }
  for (const source of settings.sources) {
    if (matchesSource(source, [...present.keys(), ...committed.keys()])) continue;
    logger.warn(`The source "${source.path}" matches no file. Check the glob; it starts at the repository's root.`);
  }
  return {
    reflections: ledger.reflections([...present.values()].flatMap(({ revisions }) => revisions)),
    clock: ledger.clock,
    files: logs.map(({ path, format }) => ({ path, format, entries: present.get(path)?.revisions.length ?? 0 })),
    head,
  };
}

function parseCurrent(log: Log, content: Buffer | undefined, atHead: Version | undefined, parse: LogParser): ParsedLog {
  if (!content) return NO_LOG;
  // A revision without entries is parsed again: it may have been skipped in history, and must be refused here.
  return atHead?.parsed.revisions.length && atHead.blob === blobSha(content) ? atHead.parsed : parse(log, content);
}

/** `--db` writes each record to both our log and the database, where it has no role or stage and so another id. */
function withoutCopies(database: ParsedLog, others: readonly ParsedLog[]): ParsedLog {
  const keyOf = ({ details = {}, statements }: Revision) =>
    JSON.stringify([details.feature, details.validator, details.iteration, statements[0]?.text]);
  const known = new Set(others.flatMap(({ revisions }) => revisions.filter(({ details }) => details).map(keyOf)));
  return { ...database, revisions: database.revisions.filter((revision) => !known.has(keyOf(revision))) };
}

function refuseOversized(path: string, size: number, { limits }: Settings): void {
  if (size <= limits.fileBytes) return;
  const fix = 'Split it, list it under "exclude", or raise limits.fileBytes in the settings';
  throw new InputError(`${path} has ${size} bytes, over the limit of ${limits.fileBytes}. ${fix}.`);
}

async function findHead(dir: string, settings: Settings, logger: Logger): Promise<string | undefined> {
  const checkout = await inspectCheckout(dir);
  if ("problem" in checkout) {
    if (settings.history && !checkout.problem.includes("not a git repository")) {
      logger.warn(`Git history cannot be read, so entries that left the logs are missing: ${checkout.problem}`);
    }
    return undefined;
  }
  if (checkout.shallow && settings.history) {
    const fix = 'Set "fetch-depth: 0" on actions/checkout, or run "git fetch --unshallow"';
    logger.warn(`This is a shallow clone, so entries that left the logs cannot be recovered. ${fix}.`);
  }
  return checkout.head;
}

/** Why there is nothing to learn from, and what to do about it. */
export function explainEmpty({ files }: Logs): string {
  const record = 'Record a reflection with: playbook-refine reflect --role ROLE --lesson "…"';
  if (!files.length) {
    return `No reflection logs were found. Check out the repository first, or name your logs under "sources" in .github/playbook-refine.yml. ${record}`;
  }
  return `No reflections yet in ${files.map(({ path }) => path).join(", ")}: empty, or no entry has a lesson. ${record}`;
}
