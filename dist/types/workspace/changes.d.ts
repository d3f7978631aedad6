import type { Plan } from "../amendments/plan.js";
import { type State } from "../domain/amendment.js";
import type { FileChange } from "../domain/files.js";
import type { World } from "./gather.js";
/** Only this counts as a change. Cursors are saved along with one, never for their own sake. */
export declare function hasChanged(before: State, after: State): boolean;
/** The files that carry a plan out. The state comes last: if a run is killed before it, the next sees what was done. */
export declare function changesFor(world: World, plan: Plan, state: State): Promise<FileChange[]>;
/** Ids and statuses only: text from a log could close an issue or mention someone. */
export declare function commitMessage(world: World, plan: Plan): string;
