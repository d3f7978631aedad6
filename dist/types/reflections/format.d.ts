import type { Outcome, Statement } from "../domain/reflection.js";
import type { Limits, Source } from "../settings/schema.js";
/** One entry as a reader finds it: not yet cleaned, named or placed on the clock. */
export interface Entry {
    line: number;
    statements: Statement[];
    role?: string;
    cycle?: number;
    outcome?: Outcome;
    /** The log's own key for the entry. Entries with different keys are different, whatever they say. */
    key?: string;
    title?: string;
    /** The heading as written, date included. It ties an edited entry to its earlier self. */
    heading?: string;
    details?: Record<string, unknown>;
}
export interface ReadContext {
    path: string;
    limits: Limits;
    fields?: Source["fields"];
    warn(line: number, message: string): void;
    /** Gives what `read` gave for the same `source` in the log's previous revision, moved to `line`; else calls it. */
    remembered(source: string, line: number, read: () => Entry[]): Entry[];
}
/** Takes a file's text, with `\n` endings and no conflict markers. */
export type Reader = (text: string, context: ReadContext) => Entry[];
export interface LogFormat {
    name: string;
    /** Where such logs lie, in any letter case. No braces: git reads these too. */
    globs: string[];
    read: Reader;
    /** The role of entries that name none. */
    roleOf?: (path: string) => string;
}
export declare const tooLong: ({ limits }: Pick<ReadContext, "limits">) => string;
