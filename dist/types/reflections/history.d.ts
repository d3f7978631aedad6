import type { Logger } from "../domain/logger.js";
import type { Limits } from "../settings/schema.js";
import type { LogFinder } from "./discovery.js";
import type { Step } from "./ledger.js";
import type { LogParser, ParsedLog } from "./parse.js";
export declare const NO_LOG: ParsedLog;
/** A log's content at some point, with the name of the blob that it was parsed from. */
export interface Version {
    blob?: string;
    parsed: ParsedLog;
}
export interface HistoryOptions {
    dir: string;
    finder: LogFinder;
    parse: LogParser;
    limits: Limits;
    logger: Logger;
    /** Called for each commit that changed a log, oldest first, with the logs as they then stood. */
    onStep(step: Step, logs: ReadonlyMap<string, Version>): void;
}
/** Walks every revision of every log in one batched read, and returns the logs as they stand at HEAD. */
export declare function walkHistory(options: HistoryOptions): Promise<Map<string, Version>>;
