import { memoize, sharedEnds, sum } from "../../domain/collections.js";
import { DEFAULT_ROLE } from "../../domain/reflection.js";
import type { Entry, ParsedLog, Revision } from "../../evidence/entry.js";
import type { Limits } from "../../settings/schema.js";
import { cleanText, redact } from "../../text/clean.js";
import { flawIn, plainText, UNREADABLE } from "../../text/encoding.js";
import { unclosedPrivateIn } from "../../text/private.js";
import { sidesOf } from "./conflicts.js";
import type { Log } from "./discovery.js";
import { holdsRecords, tooLong } from "./format.js";
import { publicPartOf } from "./private.js";
import { cleanStatement, isLineByLine, revisionOf, withRepeatsApart } from "./revision.js";
import { refuseLargeDocument, refuseManyEntries, refuseManyLines } from "./size.js";

/** Of the revisions that are given `inTurn`, only what differs from the one before is parsed. */
export type LogParser = (log: Log, content: Buffer, inTurn?: boolean) => ParsedLog;

/** A role becomes part of ids, paths and branch names, so it keeps only letters, digits and inner dashes. */
export function roleName(name: string): string {
  const words = cleanText(name.slice(0, 200).normalize("NFKC"))
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}_]+/gu);
  return words?.join("-").slice(0, 40).replace(/-$/, "") ?? DEFAULT_ROLE;
}

export const isTooLong = ({ statements, title = "" }: Entry, limits: Limits): boolean =>
  sum(statements.map(({ text }) => text.length)) + title.length > limits.entryLength;

const isGarbled = ({ statements, title = "" }: Entry): boolean =>
  title.includes(UNREADABLE) || statements.some(({ text }) => text.includes(UNREADABLE));

/** The entries of a version, and what each gave. */
interface Made {
  entries: readonly Entry[];
  made: (Revision | undefined)[];
}

/** The parser remembers what it has cleaned, since most of a log is the same from one commit to the next. */
export function logParser(limits: Limits): LogParser {
  const counts = new Map<string, number>();
  let total = 0;
  const roleOf = memoize(roleName);
  const cleaned = memoize(cleanStatement);
  const previous = new Map<Log, Map<string, Entry[]>>();
  const revisions = new WeakMap<Entry, Revision[]>();
  const seriesOf = memoize<Log, Made>(() => ({ entries: [], made: [] }));

  return (log, content, inTurn = false) => {
    const warnings = new Set<string>();
    const warn = (line: number, message: string) => warnings.add(`${log.path}:${line} ${redact(message)}.`);
    const [before, now] = [previous.get(log), new Map<string, Entry[]>()];
    previous.set(log, now);
    const remembered = (source: string, line: number, read: () => Entry[]) => {
      const complaints = warnings.size;
      const entries = before?.get(source)?.map((entry) => movedTo(entry, line)) ?? read();
      // What drew a warning is read again, so that the last revision repeats it.
      if (warnings.size === complaints) now.set(source, entries);
      return entries;
    };
    const whole = plainText(content);
    const context = { path: log.path, limits, fields: log.fields, warn, remembered };
    if (!holdsRecords(log.path)) {
      refuseLargeDocument(whole, context);
      refuseManyLines(whole, context);
      const unclosed = unclosedPrivateIn(whole);
      if (unclosed) warn(unclosed, "opens a private tag that is never closed, so the rest was not read. Close it");
    }
    const flaw = flawIn(content);
    if (flaw) warn(flaw.line, `${flaw.cause}, and the entries with such text were skipped. ${flaw.fix}`);
    const make = (entry: Entry): Revision | undefined => {
      if (!revisions.has(entry) && isTooLong(entry, limits)) {
        warn(entry.line, tooLong(context));
        return undefined;
      }
      if (flaw && isGarbled(entry)) return undefined;
      const made =
        revisions.get(entry) ?? revisionOf(entry, log, roleOf(log.role ?? entry.role ?? log.fallbackRole), cleaned);
      revisions.set(entry, made);
      return made[0];
    };
    const texts = sidesOf(whole, warn);
    const series = inTurn && texts.length === 1 ? seriesOf(log) : undefined;
    const sides = texts.map((text) => log.read(publicPartOf(log.path, text), { ...context, series }));
    // A log's entries take the place of those of its previous revision.
    const [count, others] = [sum(sides.map(({ length }) => length)), total - (counts.get(log.path) ?? 0)];
    refuseManyEntries(others + count, context);
    counts.set(log.path, count);
    total = others + count;

    const parsed = sides.map((entries) => {
      const last = series && !flaw ? series : { entries: [], made: [] };
      const [start, end] = sharedEnds(last.entries, entries);
      const middle = entries.slice(start, entries.length - end).map(make);
      const made = last.made.slice(0, start).concat(middle, last.made.slice(last.made.length - end));
      if (series) Object.assign(series, warnings.size ? { entries: [], made: [] } : { entries, made });
      return logOf({ entries, made }, log);
    });
    return {
      revisions: ([] as Revision[]).concat(...parsed.map((side) => side.revisions)),
      clock: Math.max(...parsed.map(({ clock }) => clock)),
      warnings: [...warnings],
      lines: series && parsed[0]?.lines,
    };
  };
}

/** A plain loop, since this runs for each entry of each commit. */
function logOf({ entries, made }: Made, log: Log): Omit<ParsedLog, "warnings"> {
  const revisions: Revision[] = [];
  const lines: number[] = [];
  let [at, clock] = [0, 0];
  for (const entry of entries) {
    const revision = made[at++];
    if (revision) {
      revisions.push(revision);
      lines.push(entry.line);
    } else clock = Math.max(clock, entry.cycle ?? 0);
  }
  return { revisions: isLineByLine(log) ? withRepeatsApart(revisions) : revisions, lines, clock };
}

const movedTo = (entry: Entry, line: number): Entry =>
  entry.line === line ? entry : { ...entry, line, statements: entry.statements.map((each) => ({ ...each, line })) };
