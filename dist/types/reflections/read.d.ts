import type { Logger } from "../domain/logger.js";
import type { Reflection } from "../domain/reflection.js";
import type { Worktree } from "../git/worktree.js";
import type { Settings } from "../settings/schema.js";
import { type Step } from "./ledger.js";
export interface Logs {
    /** By cycle, oldest first. */
    reflections: Reflection[];
    /** The highest cycle in any log. */
    clock: number;
    files: {
        path: string;
        format: string;
        entries: number;
    }[];
    /** The commit that the checkout stands on. */
    head?: string;
}
export interface ReadOptions {
    dir: string;
    worktree: Worktree;
    settings: Settings;
    logger: Logger;
    /** Called after each commit that changed a log. `known` gives the reflections as they were then. */
    onCommit?: (step: Step, clock: number, known: () => Reflection[]) => void;
}
export declare function readLogs({ dir, worktree, settings, logger, onCommit }: ReadOptions): Promise<Logs>;
/** Why there is nothing to learn from, and what to do about it. */
export declare function explainEmpty({ files }: Logs): string;
