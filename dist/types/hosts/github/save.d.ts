import type { FileChange } from "../../domain/files.js";
import { type Tip } from "../../github/branches.js";
import type { Remote } from "./remote.js";
/** If the default branch refuses, the plan is stale too: the next one is made for a protected branch. */
export declare function saveState(remote: Remote, stateTip: Tip | undefined, changes: readonly FileChange[], message: string): Promise<"saved" | "stale">;
