import type { RemarkFacts } from "./pull-request.js";
import type { Remedy } from "./remedy.js";

export const OUTCOMES = ["success", "partial", "blocked"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const STATEMENT_KINDS = ["worked", "improve", "lesson"] as const;
export type StatementKind = (typeof STATEMENT_KINDS)[number];

/** The role of a log that names none. */
export const DEFAULT_ROLE = "agent";

export interface Statement {
  kind: StatementKind;
  text: string;
  line: number;
  /** Statements of a reflection that share this number teach one thing together, such as a problem and its fix. */
  passage: number;
  /** Set where the log marks the statement as what to do ("Action", "Solution"). */
  advice?: boolean;
  /** The headings, lead-ins, parent items and label that govern it, the outermost first. It is not passed on without. */
  leads?: string[];
  /** A label that only names its field, such as "Action". */
  label?: string;
}

export interface FileOrigin {
  file: string;
  line: number;
  /** The last commit that held the entry, if it is no longer in the files. */
  commit?: string;
}

export interface WebOrigin {
  url: string;
  author?: string;
}

export interface CommitOrigin {
  commit: string;
}

export type Origin = FileOrigin | WebOrigin | CommitOrigin;

/** When something was written down. */
export interface Observed {
  /** The best that is known: a time, or only a day. */
  at?: string;
  /** The commit in which it entered history. */
  commit?: string;
  /** The time that a program stamped on it. */
  stamp?: string;
  /** The day that its writer gave it. Journals invent many of these. */
  day?: string;
}

/** The item of a validator's feedback that a reflection records. */
export interface FeedbackFacts {
  feature: string;
  stage?: string;
  validator?: string;
  iteration?: number;
  status?: string;
  /** Shared by the records of the same failure, on any feature. */
  failure?: string;
}

/** Why a pattern is only watched, whatever its confidence. */
export interface PatternFlag {
  type:
    | "stale"
    | "missing-files"
    | "reversed"
    | "needs-wording"
    | "not-worth-a-rule"
    | "not-followed"
    | "unconfirmed"
    | "failed-checks"
    | "unsafe";
  detail: string;
}

export interface Reflection {
  /** Survives a move, a copy, an archive and an edit. */
  id: string;
  /** Names its present words and occasion, and so survives the loss of history, which `id` may not. */
  fingerprint: string;
  /** The name of the source that it is from. */
  source: string;
  role: string;
  /** The occasion that it tells of. Frequencies and verdicts count these. */
  episode: string;
  /** Its place among all reflections, from 0 for the oldest. */
  order: number;
  /** For display and for waits. It can change when logs do. */
  cycle: number;
  outcome: Outcome | null;
  origin: Origin;
  observed: Observed;
  /** How often it happened, where the log keeps count. */
  times?: number;
  /** One for each step by which history shows that count rising. */
  recounts?: Observed[];
  /** The files that it is about. */
  paths: string[];
  /** The name of the log's format. */
  format: string;
  title?: string;
  /** Its subject is often only in a lead-in, so its statements are compared with those. */
  leadsTellSubject?: boolean;
  /** Empty only in the record of a stage that passed. */
  statements: Statement[];
  feedback?: FeedbackFacts;
  /** The multi-agent task that it reflects on. */
  task?: { query?: string };
  /** The pull request, for a reviewer's remark or a failed check. */
  pull?: number;
  remark?: RemarkFacts;
  /** For a source that words its own rules: what the rule asks for, and why it is only to be watched. */
  remedy?: Remedy;
  flag?: PatternFlag;
}

export function isSetback(reflection: Pick<Reflection, "outcome">): boolean {
  return reflection.outcome === "blocked" || reflection.outcome === "partial";
}

/** An origin as results and the state give it. What came from no file has the file "" and the line 0. */
export type Place = FileOrigin & Partial<WebOrigin>;

export const placeOf = (origin: Origin, line?: number): Place =>
  "file" in origin ? { ...origin, line: line ?? origin.line } : { file: "", line: 0, ...origin };

export interface PublicReflection extends Place, Pick<Reflection, "id" | "source" | "role" | "cycle" | "outcome"> {
  episode?: string;
  observedAt?: string;
  times?: number;
  pull?: number;
  paths?: string[];
  statements: Pick<Statement, "kind" | "text" | "leads">[];
}

export function publicReflection(reflection: Reflection): PublicReflection {
  const { id, source, role, cycle, outcome, origin, episode, observed, times, pull, paths } = reflection;
  const statements = reflection.statements.map(({ kind, text, leads }) => ({ kind, text, leads }));
  return {
    id,
    source,
    role,
    cycle,
    outcome,
    ...placeOf(origin),
    episode,
    observedAt: observed.at,
    times,
    pull,
    paths,
    statements,
  };
}
