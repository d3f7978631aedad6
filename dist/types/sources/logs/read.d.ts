import type { Logger } from "../../domain/logger.js";
import { type Past } from "../../evidence/past.js";
import type { Worktree } from "../../git/worktree.js";
import type { Settings } from "../../settings/schema.js";
import type { Source } from "../source.js";
export interface LogSourceOptions {
    dir: string;
    worktree: Worktree;
    /** Undefined reads the files alone. */
    past: Past | undefined;
    settings: Settings;
    logger: Logger;
}
/** The repository's logs, with what git history still holds of them. */
export declare const logSource: (options: LogSourceOptions) => Source;
/** A database's rows, as lines of JSON. */
export declare function databaseContent(dir: string, path: string, logger: Logger): Buffer;
export declare function refuseOversized(path: string, size: number, { limits }: Settings): void;
