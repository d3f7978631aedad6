import type { Entry } from "../../evidence/entry.js";
import type { Limits, NamedLog } from "../../settings/schema.js";

export interface ReadContext {
  path: string;
  limits: Limits;
  fields?: NamedLog["fields"];
  warn(line: number, message: string): void;
  /** Gives what `read` gave for the same `source` in the log's previous revision, moved to `line`; else calls it. */
  remembered(source: string, line: number, read: () => Entry[]): Entry[];
  /** The same for the revisions of a log that are read in turn. An entry that is given again may have been moved. */
  series?: object;
}

/** Takes a file's text, with `\n` endings and no conflict markers. */
export type Reader = (text: string, context: ReadContext) => Entry[];

export interface LogFormat {
  name: string;
  /** Where such logs lie, in any letter case. No braces: git reads these too. */
  globs: string[];
  /** Narrows the globs, where one of them cannot say it. */
  liesAt?: (path: string) => boolean;
  /** For a place that other files share: whether a text is such a log. */
  admits?: (text: string) => boolean;
  read: Reader;
  /** The role of entries that name none. */
  roleOf?: (path: string) => string;
}

/** Whether a log is JSON, YAML or a database. Any other is read as Markdown. */
export const holdsRecords = (path: string): boolean => /\.(?:json[lc]?|ndjson|ya?ml|db)$/i.test(path);

export const tooLong = ({ limits }: Pick<ReadContext, "limits">): string =>
  `is longer than ${limits.entryLength} characters, and was skipped. Shorten it, or raise limits.entryLength in the settings`;

const MOST_TIMES = 1000;

/** The value of a log's own counter, if it shows a repeat. */
export function timesOf(counter: unknown): number | undefined {
  const times = typeof counter === "string" ? Number(counter) : counter;
  return typeof times === "number" && Number.isInteger(times) && times > 1 ? Math.min(times, MOST_TIMES) : undefined;
}
