import type { Entry } from "../../evidence/entry.js";
import type { Limits, NamedLog } from "../../settings/schema.js";
export interface ReadContext {
    path: string;
    limits: Limits;
    fields?: NamedLog["fields"];
    warn(line: number, message: string): void;
    /** Gives what `read` gave for the same `source` in the log's previous revision, moved to `line`; else calls it. */
    remembered(source: string, line: number, read: () => Entry[]): Entry[];
    /** Refuses the log unless so many bytes are free, beside those of its text. */
    requireMemory(bytes: number): void;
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
export declare const holdsRecords: (path: string) => boolean;
export declare const tooLong: ({ limits }: Pick<ReadContext, "limits">) => string;
/** The value of a log's own counter, if it shows a repeat. */
export declare function timesOf(counter: unknown): number | undefined;
