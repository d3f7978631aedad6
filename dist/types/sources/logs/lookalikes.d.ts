import type { Lookalike } from "../../domain/results.js";
import type { Worktree } from "../../git/worktree.js";
import type { Settings } from "../../settings/schema.js";
/** Reads likely files as `sources` would. `isKnown` tells the logs that are read, and the playbooks. */
export declare function findLookalikes(worktree: Worktree, settings: Settings, isKnown: (path: string) => boolean): Promise<Lookalike[]>;
