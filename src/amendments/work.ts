import type { Amendment, Clock, MergeMark, State } from "../domain/amendment.js";
import { fileOf, type Playbooks } from "../playbooks/library.js";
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

/** The playbooks with one file's text replaced; undefined deletes the file. */
export function withText(playbooks: Playbooks, path: string, text: string | undefined): Playbooks {
  const files = new Map(playbooks.files);
  if (text === undefined) files.delete(path);
  else files.set(path, { ...fileOf(playbooks, path), text });
  return { ...playbooks, files };
}
