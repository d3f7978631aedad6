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

export interface InitResult {
  logs: { path: string; format: string; entries: number }[];
  /** Logs that only git history still holds. */
  formerLogs: string[];
  lookalikes: Lookalike[];
  /** With those recovered from git history. */
  reflections: number;
  playbooks: string[];
  /** What the playbooks name that is gone. */
  findings: Finding[];
  /** What a first retro would propose. */
  proposals: Amendment[];
  watched: number;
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
