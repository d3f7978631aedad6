import type { Session } from "./session.js";
/**
 * Has git keep both sides when two branches added lines to `path`. A way of merging that the repository chose itself
 * is left alone. Call it under the file's lock.
 */
export declare function ensureUnionMerge({ dir, worktree }: Session, path: string): Promise<void>;
