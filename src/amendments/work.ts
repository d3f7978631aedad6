import type { Amendment, Clock, MergeMark, State } from "../domain/amendment.js";
import type { Playbooks } from "../playbooks/library.js";
import type { Settings } from "../settings/schema.js";

/** What a plan changes. Each step takes one and returns the next. */
export interface Work {
  state: State;
  playbooks: Playbooks;
}

export interface PlanContext extends Clock {
  settings: Settings;
  /** False where the default branch is protected: rules then land only through a merge. */
  canEdit: boolean;
  /** Working on files, with no PR to merge. */
  local: boolean;
  /** The clock at an earlier time, where history shows it. */
  cycleAt?: (time: string) => number;
  /** What had been written when a rule was merged. */
  markMerge?: (rule: Amendment, at: string) => MergeMark;
}
