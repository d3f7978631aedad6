import type { Decision } from "../amendments/decide.js";
import type { Plan } from "../amendments/plan.js";
import type { PlanContext, Work } from "../amendments/work.js";
import type { DashboardRecord, State } from "../domain/amendment.js";
import type { FileChange, FileTree } from "../domain/files.js";
import type { LessonRequest } from "../domain/request.js";
import type { Outlook } from "../render/dashboard.js";

export interface Files {
  /** Playbooks and settings. */
  tree: FileTree;
  /** The state, the bank and the changelog. */
  stateTree: FileTree;
  /** False where rules can land only through a merge. */
  canEdit: boolean;
}

/** Where a plan is carried out: in local files, or on GitHub. Each step gives the next. */
export interface Host {
  readonly local: boolean;
  /** For links. */
  readonly repositoryUrl: string | undefined;
  load(): Promise<Snapshot>;
  /** The state with all that it has lost and that can be found again. The same object if there is nothing. */
  restore(work: Work): Promise<State>;
}

/** The files as they stood when they were loaded. */
export interface Snapshot extends Files {
  /** What follows `playbook-refine/` in the names of our branches. */
  branchIds: readonly string[];
  catchUp(work: Work, context: PlanContext): Promise<Round>;
}

/** One attempt to carry a plan out. */
export interface Round {
  /** What people decided since the last run. */
  decisions: Decision[];
  /** The amendments whose threads could not be read. */
  unheard: ReadonlySet<string>;
  /** What they asked for on the dashboard, and have had no reply to. */
  requests: LessonRequest[];
  /** The dashboard's issue, if there is one. */
  dashboard?: DashboardRecord;
  /** Whether `publish` has a use for an outlook. */
  keepsDashboard: boolean;
  /** The time from which the next run must look, if this one should die after saving `next`. */
  cursorFor(next: State): string | undefined;
  /** All or nothing. `stale` means that the files changed since they were loaded: load and plan again. */
  save(changes: readonly FileChange[], message: string): Promise<"saved" | "stale">;
  /** Makes issues, PRs, replies and the dashboard agree with the saved plan, as far as they can be made to. */
  publish(plan: Plan, outlook?: Outlook): Promise<Published>;
}

export interface Published {
  /** Something was opened or merged, and the state does not say so yet. */
  toRecord: boolean;
  /** What leaves a proposal unseen or a decision unheard. It fails the run, once all else is done. */
  failures: string[];
}
