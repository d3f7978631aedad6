import type { Limits } from "../settings/schema.js";
import type { Log } from "./discovery.js";
import { type Entry } from "./format.js";
/** A cleaned entry, named by its role, key and content. */
export interface Revision extends Entry {
    id: string;
    role: string;
    file: string;
    format: string;
}
export interface ParsedLog {
    revisions: Revision[];
    /** The highest cycle that the log mentions. */
    clock: number;
    warnings: string[];
}
export type LogParser = (log: Log, content: Buffer) => ParsedLog;
/** A role becomes part of ids, paths and branch names, so it keeps only letters, digits and inner dashes. */
export declare function roleName(name: string): string;
/** The parser remembers what it has cleaned, since most of a log is the same from one commit to the next. */
export declare function logParser(limits: Limits): LogParser;
