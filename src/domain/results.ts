import type { AgentName } from "./agents.js";
import type { Amendment } from "./amendment.js";
import type { Finding } from "./finding.js";
import type { Verdict } from "./effect.js";
import type { Evidence } from "./pattern.js";
import type { Coverage } from "./pull-request.js";

/** Files that look like logs, and are not read. */
export interface Lookalike {
  /** The `path` that would add them under `sources`. */
  path: string;
  files: number;
}

/** A file that registers us with a coding agent. In a dry run, the status says what would be done. */
export interface AgentFile {
  path: string;
  purpose: "mcp" | "hooks" | "skill" | "launcher";
  status: "created" | "extended" | "updated" | "exists";
  /** What goes into it. */
  added?: string;
  /** The entries that differ from what we write, and were left as they are; or the path, for the whole file. */
  edited: string[];
}

export interface AgentSetup {
  agents: AgentName[];
  files: AgentFile[];
  /** The program that the launcher starts: a copy that git ignores, or the project's own dependency. */
  program: { path: string; status: "copied" | "exists" | "dependency" };
  dryRun: boolean;
}

/** How much of one kind was read, such as 200 of "commit". */
export interface Amount {
  count: number;
  unit: string;
}

export const reflectionsAmong = (read: readonly Amount[]): number =>
  read.find(({ unit }) => unit === "reflection")?.count ?? 0;

/** A chore or a lesson that keeps coming up. */
export interface Recurring {
  patternId: string;
  rule: string;
  /** If a playbook has the rule, only those since it was written. */
  episodes: number;
  /** `new`: fit to be proposed. `unsure`: its confidence is too low for that. */
  status: "new" | "not-followed" | "unsure";
  written?: { file: string; line: number };
}

export interface InitResult extends Coverage {
  logs: { path: string; format: string; entries: number }[];
  /** Logs that only git history still holds. */
  formerLogs: string[];
  lookalikes: Lookalike[];
  /** With those recovered from git history. */
  reflections: number;
  read: Amount[];
  playbooks: string[];
  /** False where git history is turned off, or not all there. */
  isAudited: boolean;
  /** What the playbooks name that is gone. */
  findings: Finding[];
  chores: Recurring[];
  lessons: Recurring[];
  /** What a first retro would propose. */
  proposals: Amendment[];
  watched: number;
  /** How many proposals await review already. */
  pending: number;
  /** The coding agents whose files are here, and whether one of them starts us already. */
  agents: { found: AgentName[]; isSetUp: boolean };
  workflow: { path: string; status: "written" | "exists" | "not-written" };
  /** The one that checks pull requests. Setting up an agent leaves it out. */
  checkWorkflow?: InitResult["workflow"];
  /** Whether the workflow has Copilot as its model. `needs-edit`: it was asked for, but the workflow is a person's own. */
  copilot: "on" | "offered" | "needs-edit" | "other-model";
  /** Offered where there is no log yet. */
  instruction?: { text: string; file: string; status: "offered" | "added" | "exists" };
  /** Only where agents were named. */
  agentSetup?: AgentSetup;
  warnings: string[];
}

export interface ReplayedRule {
  rule: string;
  file: string;
  /** When it would have been proposed. The date and commit are missing for uncommitted entries. */
  cycle: number;
  date?: string;
  commit?: string;
  seenBefore: number;
  learnedAgain: number;
  recurrences: Evidence[];
  /** What the rule would be called had it been merged then. No agent saw it, so this is a placebo. */
  placeboVerdict: Verdict;
}

export interface ReplayResult extends Coverage {
  engine: string;
  reflections: number;
  retros: number;
  rules: ReplayedRule[];
  warnings: string[];
}
