import { memoize, sum } from "../../domain/collections.js";
import { DEFAULT_ROLE } from "../../domain/reflection.js";
import type { Entry, ParsedLog, Revision } from "../../evidence/entry.js";
import type { Limits } from "../../settings/schema.js";
import { cleanText, redact } from "../../text/clean.js";
import { flawIn, plainText, UNREADABLE } from "../../text/encoding.js";
import { sidesOf } from "./conflicts.js";
import type { Log } from "./discovery.js";
import { holdsRecords, tooLong } from "./format.js";
import { publicPartOf } from "./private.js";
import { cleanStatement, isLineByLine, revisionOf, withRepeatsApart } from "./revision.js";
import { countOf, refuseLargeDocument, refuseManyEntries } from "./size.js";

export type LogParser = (log: Log, content: Buffer) => ParsedLog;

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

/** The parser remembers what it has cleaned, since most of a log is the same from one commit to the next. */
export function logParser(limits: Limits): LogParser {
  const counts = new Map<string, number>();
  let total = 0;
  const roleOf = memoize(roleName);
  const cleaned = memoize(cleanStatement);
  const previous = new Map<Log, Map<string, Entry[]>>();
  const revisions = new WeakMap<Entry, Revision[]>();

  return (log, content) => {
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
      // Any line may be an entry, and parsing a million short ones would take gigabytes.
      refuseManyEntries(countOf(/^.+/gm, whole), context);
    }
    const flaw = flawIn(content);
    if (flaw) warn(flaw.line, `${flaw.cause}, and the entries with such text were skipped. ${flaw.fix}`);
    const revisionsOf = (entry: Entry) => {
      if (isTooLong(entry, limits)) {
        warn(entry.line, tooLong(context));
        return [];
      }
      if (flaw && isGarbled(entry)) return [];
      const made = revisionOf(entry, log, roleOf(log.role ?? entry.role ?? log.fallbackRole), cleaned);
      revisions.set(entry, made);
      return made;
    };
    const sides = sidesOf(whole, warn).map((text) => log.read(publicPartOf(log.path, text), context));
    // A log's entries take the place of those of its previous revision.
    const [count, others] = [sides.flat().length, total - (counts.get(log.path) ?? 0)];
    refuseManyEntries(others + count, context);
    counts.set(log.path, count);
    total = others + count;
    const found = sides.flatMap((entries) => {
      const own = entries.flatMap((entry) => revisions.get(entry) ?? revisionsOf(entry));
      return isLineByLine(log) ? withRepeatsApart(own) : own;
    });
    const unwritten = sides.flat().filter((entry) => !revisions.get(entry)?.length);
    return {
      revisions: found,
      clock: unwritten.reduce((most, { cycle = 0 }) => Math.max(most, cycle), 0),
      warnings: [...warnings],
    };
  };
}

const movedTo = (entry: Entry, line: number): Entry =>
  entry.line === line ? entry : { ...entry, line, statements: entry.statements.map((each) => ({ ...each, line })) };
