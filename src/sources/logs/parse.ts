import { memoize, sum } from "../../domain/collections.js";
import { DEFAULT_ROLE } from "../../domain/reflection.js";
import type { Entry, ParsedLog, Revision } from "../../evidence/entry.js";
import { heapLimit } from "../../files/heap.js";
import type { Limits } from "../../settings/schema.js";
import { cleanText, redact } from "../../text/clean.js";
import { plainText } from "../../text/encoding.js";
import { sidesOf } from "./conflicts.js";
import type { Log } from "./discovery.js";
import { MemoryBudget } from "./footprint.js";
import { tooLong } from "./format.js";
import { publicPartOf } from "./private.js";
import { cleanStatement, isLineByLine, revisionOf, withRepeatsApart } from "./revision.js";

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

/** The parser remembers what it has cleaned, since most of a log is the same from one commit to the next. */
export function logParser(limits: Limits, heapBytes = heapLimit()): LogParser {
  const budget = new MemoryBudget(heapBytes);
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
    const requireMemory = budget.open(log.path, whole);
    const context = { path: log.path, limits, fields: log.fields, warn, remembered, requireMemory };
    const revisionsOf = (entry: Entry) => {
      if (isTooLong(entry, limits)) {
        warn(entry.line, tooLong(context));
        return [];
      }
      const made = revisionOf(entry, log, roleOf(log.role ?? entry.role ?? log.fallbackRole), cleaned);
      revisions.set(entry, made);
      return made;
    };
    const sides = sidesOf(whole, warn).map((text) => log.read(publicPartOf(log.path, text), context));
    budget.keep(log.path, sides.flat());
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
