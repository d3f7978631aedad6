import type { Judgement } from "./effect.js";
import type { Pattern } from "./pattern.js";
import type { PullRecord, PullRequest } from "./pull-request.js";
import type { Outcome } from "./reflection.js";

export const STATUSES = ["pending", "approved", "rejected", "superseded", "expired", "rolled_back"] as const;
export type AmendmentStatus = (typeof STATUSES)[number];

export const AMENDMENT_TYPES = [
  "add_rule",
  "add_best_practice",
  "add_warning",
  "modify_existing",
  "remove_rule",
] as const;
export type AmendmentType = (typeof AMENDMENT_TYPES)[number];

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

export interface Amendment {
  id: string;
  proposedBy: string;
  proposedAt: string;
  proposedCycle?: number;
  targetFile: string;
  section: string;
  amendmentType: AmendmentType;
  currentText?: string;
  /** The hand-written lines that `modify_existing` rewords, exactly, so that a rollback can put them back. */
  currentSource?: string;
  proposedText: string;
  rationale: string;
  /** Whole in what we propose; a record written by hand may hold less. */
  supportingEvidence?: { pattern?: Partial<Pattern>; exampleCycles?: number[] };
  /** Every reflection behind the proposal. Any other id is new evidence. */
  evidenceIds?: string[];
  passageIds?: string[];
  /** The commit at which evidence that is still in the files can be seen. */
  evidenceCommit?: string;
  /** The engine or model that found and worded the rule. */
  engine?: string;
  /** The amendment whose rule this one removes. */
  revertsId?: string;
  /** The amendments whose rules this one takes the place of. */
  replacesIds?: string[];
  /** The target file did not exist when this was proposed. */
  createsFile?: boolean;
  /** Who had it proposed although the safety check objected, and to what. */
  overruled?: { by: string; hazard: string };
  status: AmendmentStatus;

  issueNumber?: number;
  prNumber?: number;
  /** The account that opened the issue or PR. */
  openedBy?: string;
  url?: string;
  /** When it reached GitHub, if it was proposed in a checkout well before. The reminder and expiry count from then. */
  offered?: { at: string; cycle: number };
  remindedAt?: string;
  approval?: Approval;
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
  appliedCycle?: number;
  merge?: MergeMark;
  /** For a rule from reviews or failed runs. */
  pulls?: PullRecord;
  /** Merged by a bot. */
  unreviewed?: boolean;
  /** A person reworded the applied rule, or took its tag off. */
  editedByHand?: "reworded" | "untagged";
  /** The latest verdict, with the counts at the time it changed. */
  effect?: Judgement;
  /** Why a rule of ours is to be removed or replaced, unless a person asked. */
  purpose?: "harmful" | "sharpen" | "budget";
  /** Rejected for good. */
  never?: boolean;
  /** A lesson that was turned down while it was only watched. It was never proposed, so no figure counts it. */
  dismissed?: boolean;
  supersededBy?: string;
  /** Its PR was merged without its change, which counts as a rejection. */
  mergedNothing?: boolean;
  /** The id that it had until another rule turned out to have it too. */
  formerId?: string;
}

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
  /** The ids that tags and branches have by then, whatever the state knows of them. */
  takenIds?: ReadonlySet<string>;
}

export const isRefused = ({ status }: Amendment): boolean => status === "rejected" || status === "rolled_back";

export const isPending = (amendment: Amendment): boolean => amendment.status === "pending";

/** Approved, and its rule stands in a playbook. */
export const isLiveRule = (amendment: Amendment): boolean =>
  amendment.status === "approved" && amendment.amendmentType !== "remove_rule";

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

/** The amendment that the command in a comment made or changed, if it was carried out. */
export const madeByComment = ({ amendments }: State, commentId: number | undefined): Amendment | undefined =>
  amendments.find(({ answers }) => commentId !== undefined && answers?.[commentId] !== undefined);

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
