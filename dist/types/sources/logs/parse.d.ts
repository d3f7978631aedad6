import type { Entry, ParsedLog } from "../../evidence/entry.js";
import type { Limits } from "../../settings/schema.js";
import type { Log } from "./discovery.js";
export type LogParser = (log: Log, content: Buffer) => ParsedLog;
/** A role becomes part of ids, paths and branch names, so it keeps only letters, digits and inner dashes. */
export declare function roleName(name: string): string;
export declare const isTooLong: ({ statements, title }: Entry, limits: Limits) => boolean;
/** The parser remembers what it has cleaned, since most of a log is the same from one commit to the next. */
export declare function logParser(limits: Limits, heapBytes?: number): LogParser;
