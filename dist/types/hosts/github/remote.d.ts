import type { FileTree } from "../../domain/files.js";
import type { Logger } from "../../domain/logger.js";
import type { GitHub } from "../../github/client.js";
import type { Actor } from "../../github/people.js";
import type { MergeMethod } from "../../github/pulls.js";
import type { RunMemory } from "./memory.js";
/** The facts of the repository on GitHub that hold for a whole run. All that changes is in `memory`. */
export interface Remote {
    readonly github: GitHub;
    readonly logger: Logger;
    readonly trigger: Trigger | undefined;
    readonly url: string;
    readonly defaultBranch: string;
    readonly hasIssues: boolean;
    readonly mergeMethods: readonly MergeMethod[];
    readonly checkout: FileTree;
    hasWriteAccess(actor: Actor): Promise<boolean>;
    readonly memory: RunMemory;
}
/** The issue or PR whose event started the run. */
export interface Trigger {
    number: number;
    commentId?: number;
    /** Its body at the moment of the comment. */
    body?: string;
}
