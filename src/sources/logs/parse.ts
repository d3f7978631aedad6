import { memoize, sum } from "../../domain/collections.js";
import { DEFAULT_ROLE, type Statement } from "../../domain/reflection.js";
import type { Entry, ParsedLog, Revision } from "../../evidence/entry.js";
import type { Limits } from "../../settings/schema.js";
import { cleanText, redactDeep } from "../../text/clean.js";
import { plainText } from "../../text/encoding.js";
import { shortHash } from "../../text/hash.js";
import { essenceOf } from "../../text/tokens.js";
import { sidesOf } from "./conflicts.js";
import type { Log } from "./discovery.js";
import { tooLong } from "./format.js";
import { isPlaceholder } from "./placeholders.js";

export type LogParser = (log: Log, content: Buffer) => ParsedLog;

/** A role becomes part of ids, paths and branch names, so it keeps only letters, digits and inner dashes. */
export function roleName(name: string): string {
  const words = cleanText(name.slice(0, 200).normalize("NFKC"))
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}_]+/gu);
  return words?.join("-").slice(0, 40).replace(/-$/, "") ?? DEFAULT_ROLE;
}

/** The parser remembers what it has cleaned, since most of a log is the same from one commit to the next. */
export function logParser(limits: Limits): LogParser {
  const roleOf = memoize(roleName);
  const idOf = memoize((content: string) => shortHash(content));
  const cleaned = memoize((raw: string) => {
    const text = cleanText(raw);
    return isPlaceholder(text) ? undefined : { text, hash: shortHash(essenceOf(text)) };
  });

  const revisionOf = (entry: Entry, log: Log): Revision[] => {
    const statements: Statement[] = [];
    const title = entry.title === undefined ? undefined : cleaned(entry.title);
    const role = roleOf(log.role ?? entry.role ?? log.fallbackRole);
    let content = `${role}\n${entry.key ?? ""}\n${title?.hash ?? ""}`;
    for (const statement of entry.statements) {
      const clean = cleaned(statement.text);
      if (!clean) continue;
      const { kind, line, passage, advice } = statement;
      statements.push({ kind, text: clean.text, line, passage, advice });
      content += `\n${clean.hash}`;
    }
    if (!statements.length) return [];
    const { line, cycle, outcome, key, heading } = entry;
    const details = entry.details && redactDeep(entry.details);
    // Spelled out rather than spread, so that every revision has one shape: this runs for each entry of each commit.
    return [
      {
        id: idOf(content),
        role,
        line,
        cycle,
        outcome,
        key,
        heading,
        title: title?.text,
        statements,
        details,
        file: log.path,
        format: log.format,
      },
    ];
  };

  const previous = new Map<Log, Map<string, Entry[]>>();

  return (log, content) => {
    const warnings = new Set<string>();
    const warn = (line: number, message: string) => warnings.add(`${log.path}:${line} ${message}.`);
    const [before, now] = [previous.get(log), new Map<string, Entry[]>()];
    previous.set(log, now);
    const remembered = (source: string, line: number, read: () => Entry[]) => {
      const complaints = warnings.size;
      const entries = before?.get(source)?.map((entry) => movedTo(entry, line)) ?? read();
      // What drew a warning is read again, so that the last revision repeats it.
      if (warnings.size === complaints) now.set(source, entries);
      return entries;
    };
    const context = { path: log.path, limits, fields: log.fields, warn, remembered };
    const entries = sidesOf(plainText(content), warn).flatMap((text) => log.read(text, context));
    const revisions = entries.flatMap((entry) => {
      const length = sum(entry.statements.map(({ text }) => text.length)) + (entry.title?.length ?? 0);
      if (length <= limits.entryLength) return revisionOf(entry, log);
      warn(entry.line, tooLong(context));
      return [];
    });
    return {
      revisions,
      clock: entries.reduce((most, { cycle = 0 }) => Math.max(most, cycle), 0),
      warnings: [...warnings],
    };
  };
}

const movedTo = (entry: Entry, line: number): Entry => ({
  ...entry,
  line,
  statements: entry.statements.map((each) => ({ ...each, line })),
});
