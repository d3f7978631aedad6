import { type FailureRecord } from "../coaching/feedback/records.js";
import type { Settings } from "../settings/schema.js";
import type { Session } from "./session.js";
/** The records of every `forged.db` in the repository, and of the one that the caller named. */
export declare function databaseRecords({ dir, worktree, logger }: Session, settings: Settings, named?: string): FailureRecord[];
