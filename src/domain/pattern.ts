import type { Outcome, PatternFlag, Place, StatementKind } from "./reflection.js";
import type { Remedy } from "./remedy.js";

export type { PatternFlag };

export const PATTERN_TYPES = [
  "cross_role",
  "outcome_shift",
  "repeated_mistake",
  "consistent_success",
  "recurring_lesson",
] as const;
export type PatternType = (typeof PATTERN_TYPES)[number];

export interface Evidence extends Place {
  /** The reflection's id. */
  id: string;
  /** Tells this lesson from others in the same reflection. */
  passageId: string;
  /** Absent in what releases before 1.2 stored. */
  source?: string;
  /** Absent in what the first release stored. */
  episode?: string;
  observedAt?: string;
  /** How often it happened, where the log keeps count. */
  times?: number;
  /** The pull request, for a reviewer's remark or a failed check. */
  pull?: number;
  role: string;
  cycle: number;
  outcome: Outcome | null;
  kind: StatementKind;
  text: string;
  /** What went wrong, where the entry tells that apart from its advice. */
  problem?: string;
}

/** What a model that read the log says of a lesson. */
export interface ModelJudgement {
  by: string;
  worth: "yes" | "maybe" | "no";
  why: string;
  /** A lint rule, test or hook that could enforce it. */
  check?: string;
  /** A written rule, or an amendment, that says the same, the opposite, or nearly all of it. */
  other?: { relation: "same" | "opposite" | "extends"; amendmentId?: string; file?: string; line?: number };
}

/** A passage that a model found to weaken a safeguard, or to give it orders. */
export interface UnsafeEntry {
  passageId: string;
  by: string;
  /** Where it stood then, for a person who reads the state. */
  place?: string;
}

/** A lesson in a model's answer that makes no pattern. */
export interface UnusedLesson {
  text: string;
  detail: string;
}

export interface Pattern {
  id: string;
  type: PatternType;
  text: string;
  /** In episodes. */
  frequency: number;
  /** Most evidence first. */
  roles: string[];
  cycles: number[];
  confidence: number;
  /** With the flag `needs-wording`, only the best quote there is. */
  proposedAmendment: string;
  /** Up to three other wordings, each fit to be the rule. Absent in what the first release stored. */
  alternatives?: string[];
  /** Oldest first, one for each episode. */
  evidence: Evidence[];
  /** Further passages of those episodes that a model cited. */
  otherPassageIds?: string[];
  flags: PatternFlag[];
  judgement?: ModelJudgement;
  /** The same failure on three features: proposed whatever its confidence. */
  systemic?: boolean;
  /** For a lesson from commits or failed runs. */
  remedy?: Remedy;
}
