import { type Past } from "../evidence/past.js";
import { type LogSourceOptions } from "../sources/logs/read.js";
import type { SourceReading } from "../sources/source.js";
/** What the sources of a repository say. */
export interface Logs extends SourceReading {
    /** The commit that the checkout stands on. */
    head?: string;
    /** Undefined where history is not read. */
    past?: Past;
}
export declare function readLogs(options: Omit<LogSourceOptions, "past">): Promise<Logs>;
