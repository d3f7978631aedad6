import type { Amendment } from "../domain/amendment.js";
import type { ListedFinding } from "../domain/finding.js";
import type { UnusedLesson } from "../domain/pattern.js";
import type { Coverage } from "../domain/pull-request.js";
import type { Amount } from "../domain/results.js";
import type { Usage } from "../domain/usage.js";
import type { Status } from "../effects/status.js";
import type { Skipped } from "./propose.js";

/** What a retro, or a run that only catches up with reviews, did. */
export interface RunResult extends Status, Coverage {
  proposed: Amendment[];
  skipped: Skipped[];
  /** The lessons in a model's answer that make no pattern, such as those with too few episodes. */
  unusedLessons?: UnusedLesson[];
  /** What would take a model, where there is none. */
  notices?: string[];
  /** What the playbooks name that is gone, but for what was dismissed. Only a retro looks. */
  findings: ListedFinding[];
  /** All that awaits review now. */
  pending: Amendment[];
  /** Approved, rejected, expired, superseded or rolled back in this run. */
  decided: Amendment[];
  /** How many reflections were read, and how many patterns found. */
  reflections: number;
  patterns: number;
  read: Amount[];
  /** Undefined if no patterns were looked for. */
  engine?: string;
  /** Only where a chat model is set up. */
  usage?: Usage;
  /** Why there was no retro. */
  notDue?: string;
  dryRun: boolean;
  reportFile?: string;
  /** For links to the logs. */
  repositoryUrl?: string;
  head?: string;
  warnings: string[];
}

const WATCHED = new Set([
  "low-confidence",
  "stale",
  "missing-files",
  "reversed",
  "needs-wording",
  "not-worth-a-rule",
  "unconfirmed",
  "failed-checks",
]);

export const isWatched = ({ reason }: Skipped): boolean => WATCHED.has(reason);
