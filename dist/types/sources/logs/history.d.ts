import type { Logger } from "../../domain/logger.js";
import { type ParsedLog } from "../../evidence/entry.js";
import type { LogStep } from "../../evidence/ledger.js";
import type { Past } from "../../evidence/past.js";
import type { Settings } from "../../settings/schema.js";
import type { LogFinder } from "./discovery.js";
import type { LogParser } from "./parse.js";
export interface LogHistory {
    steps: LogStep[];
    /** The logs at the head. */
    versions: Map<string, {
        blob: string;
        content: ParsedLog;
    }>;
}
export declare function readLogHistory(past: Past, settings: Settings, finder: LogFinder, parse: LogParser, logger: Logger): Promise<LogHistory>;
