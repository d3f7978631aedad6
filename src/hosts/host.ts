import type { Decision } from "../amendments/decide.js";
import type { Plan } from "../amendments/plan.js";
import type { PlanContext, Work } from "../amendments/work.js";
import type { State } from "../domain/amendment.js";
import type { FileChange, FileTree } from "../domain/files.js";

export interface Files {
  /** Playbooks and settings. */
  tree: FileTree;
  /** The state, the bank and the changelog. */
  stateTree: FileTree;
  /** False where rules can land only through a merge. */
  canEdit: boolean;
}

/** Where a plan is carried out: in local files, or on GitHub. */
export interface Host {
  readonly local: boolean;
  /** For links. Known once loaded. */
  readonly repositoryUrl: string | undefined;
  load(): Promise<Files>;
  /** What people decided since the last run. */
  catchUp(work: Work, context: PlanContext): Promise<Decision[]>;
  /** The time from which the next run must look, if this one should die after saving `next`. */
  cursorFor(next: State): string | undefined;
  /** All or nothing. `stale` means that the files changed since `load`: load and plan again. */
  save(changes: readonly FileChange[], message: string): Promise<"saved" | "stale">;
  /** Makes issues, PRs and replies agree with the saved plan. True if that left something to record. */
  publish(plan: Plan, context: PlanContext): Promise<boolean>;
}
