import type { Judgement } from "./effect.js";
import type { UnsafeEntry } from "./pattern.js";
import { type Proposal, type Variant, wordsRule } from "./proposal.js";
import type { PullRequest } from "./pull-request.js";
import type { Outcome } from "./reflection.js";

export const STATUSES = ["pending", "approved", "rejected", "superseded", "expired", "rolled_back"] as const;
export type AmendmentStatus = (typeof STATUSES)[number];

/** A person's yes that still waits for a merge. */
export interface Approval {
  by: string;
  at: string;
  /** It asks us to merge the PR, and each run tries until GitHub does. */
  merge?: boolean;
  /** The commit that was approved, where a person had edited the PR. */
  head?: string;
}

/** What had been written when a rule was merged. It keeps before and after apart when logs or history change. */
export interface MergeMark {
  at: string;
  /** The commit that the logs were read at, and the file that got the rule. */
  head?: string;
  file: string;
  /** The episodes that later ones are compared with, oldest first: a reflection's id, and the episode's outcome. */
  baseline: Record<string, Outcome | null>;
  /** The start of each known reflection's fingerprint, with spaces between. */
  known: string;
}

/** What any amendment may have besides its proposal. One that is revived keeps its last review. */
export interface Course {
  id: string;
  proposedAt: string;
  proposedCycle?: number;
  /** Who had it proposed although the safety check objected, and to what. */
  overruled?: { by: string; hazard: string };

  issueNumber?: number;
  prNumber?: number;
  /** The account that opened the issue or PR. */
  openedBy?: string;
  url?: string;
  /** When it reached GitHub, if it was proposed in a checkout well before. The reminder and expiry count from then. */
  offered?: { at: string; cycle: number };
  remindedAt?: string;
  /** Our answer to each command that changed this amendment, by comment id, so that none is carried out twice. */
  answers?: Record<string, string>;
  /** Why a command on a locked thread was refused, by comment id. With no reply to show for it, it would be tried again. */
  declined?: Record<string, string>;

  reviewedBy?: string;
  reviewedAt?: string;
  reviewedCycle?: number;
  reviewNotes?: string;
  /** The text as first proposed, if a reviewer changed it. */
  originalText?: string;
  /** Merged by a bot. */
  unreviewed?: boolean;
  /** A person reworded the applied rule, or took its tag off. */
  editedByHand?: "reworded" | "untagged";
  /** The id that it had until another rule turned out to have it too. */
  formerId?: string;
}

export interface Waiting {
  status: "pending";
  approval?: Approval;
}

export interface Ended {
  status: Exclude<AmendmentStatus, "pending">;
  appliedCycle?: number;
  merge?: MergeMark;
  /** The latest verdict, with the counts at the time it changed. */
  effect?: Judgement;
  /** Rejected for good. */
  never?: boolean;
  /** A lesson that was turned down while it was only watched. It was never proposed, so no figure counts it. */
  dismissed?: boolean;
  supersededBy?: string;
  /** Its PR was merged without its change, which counts as a rejection. */
  mergedNothing?: boolean;
}

export type PendingAmendment = Proposal & Course & Variant<Ended, Waiting>;
export type SettledAmendment = Proposal & Course & Variant<Waiting, Ended>;

/** The stored record of a proposal: a union by `amendmentType` and by `status`. */
export type Amendment = PendingAmendment | SettledAmendment;

export interface Rollback {
  amendmentId: string;
  reason: string;
  evidenceCycles: number[];
  rolledBackAt: string;
  rolledBackCycle?: number;
  rolledBackBy?: string;
}

export interface Stats {
  totalProposed: number;
  approved: number;
  rejected: number;
  pending: number;
  superseded: number;
  expired: number;
  rolledBack: number;
}

export interface DashboardRecord {
  issueNumber: number;
  openedBy: string;
}

export interface State {
  /** Pending and past, in the order of the file. */
  amendments: Amendment[];
  rollbacks: Rollback[];
  dashboard?: DashboardRecord;
  /** Kept for the commands that call no model. */
  unsafeEntries?: UnsafeEntry[];
  /** The highest cycle seen at the last change. */
  cycle?: number;
  /** Activity on GitHub before this time has been dealt with. */
  caughtUpTo?: string;
  lastPatternDetection?: string;
  /** The file as it was read, so that keys we do not know survive. */
  stored: Record<string, unknown>;
}

/** The moment at which a plan is made, on both clocks. */
export interface Clock {
  now: Date;
  cycle: number;
  /** The pull requests that were read. In a wait, each counts as a cycle. */
  pulls?: readonly PullRequest[];
  /** Where there is neither a log nor a pull request: when commits were made. Each of their days counts instead. */
  commitTimes?: readonly string[];
  /** The ids that tags and branches have by then, whatever the state knows of them. */
  takenIds?: ReadonlySet<string>;
}

export const isRefused = ({ status }: Amendment): boolean => status === "rejected" || status === "rolled_back";

export const isPending = (amendment: Amendment): amendment is PendingAmendment => amendment.status === "pending";

/** Approved, so that it can be rolled back. */
export const isInForce = (amendment: Amendment): boolean =>
  amendment.status === "approved" && amendment.amendmentType !== "remove_rule";

/** Approved, and its rule stands in a playbook. */
export const isLiveRule = (amendment: Amendment): boolean => amendment.status === "approved" && wordsRule(amendment);

/** Whether it removes or replaces what the amendment `id` did. */
export const succeeds = ({ revertsId, replacesIds }: Proposal, id: string): boolean =>
  revertsId === id || replacesIds?.includes(id) === true;

export function findAmendment(state: State, id: string | undefined): Amendment | undefined {
  return state.amendments.find((amendment) => amendment.id === id);
}

/** The amendments that are new in `after`, or have another status there. */
export const movedBetween = (before: State, after: State): Amendment[] =>
  after.amendments.filter(({ id, status }) => findAmendment(before, id)?.status !== status);

export function withAmendment(state: State, changed: Amendment): State {
  const known = findAmendment(state, changed.id) !== undefined;
  const amendments = known
    ? state.amendments.map((amendment) => (amendment.id === changed.id ? changed : amendment))
    : [...state.amendments, changed];
  return { ...state, amendments };
}

export const proposalsIn = ({ amendments }: State): Amendment[] => amendments.filter(({ dismissed }) => !dismissed);

/** The amendments that the commands in a comment made or changed. None, if they were not carried out. */
export const madeByComment = ({ amendments }: State, commentId: number | undefined): Amendment[] =>
  amendments.filter(({ answers }) => commentId !== undefined && answers?.[commentId] !== undefined);

export function statsOf(state: State): Stats {
  const amendments = proposalsIn(state);
  const count = (status: AmendmentStatus) => amendments.filter((amendment) => amendment.status === status).length;
  return {
    totalProposed: amendments.length,
    approved: count("approved"),
    rejected: count("rejected"),
    pending: count("pending"),
    superseded: count("superseded"),
    expired: count("expired"),
    rolledBack: count("rolled_back"),
  };
}
