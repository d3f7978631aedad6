import type { Observed, Outcome, Reflection, Statement } from "../domain/reflection.js";

/** One entry as a reader finds it: not yet cleaned, named or placed in time. */
export interface Entry
  extends Pick<Reflection, "title" | "times" | "feedback" | "task">, Pick<Observed, "stamp" | "day"> {
  line: number;
  statements: Statement[];
  role?: string;
  cycle?: number;
  outcome?: Outcome;
  /** The log's own key for the entry. Entries with different keys are different, whatever they say. */
  key?: string;
  /** The heading as written, date included. It ties an edited entry to its earlier self. */
  heading?: string;
  /** Its date or story. The same words on another occasion are a new sighting. */
  occasion?: string;
  /** Entries of one file that share this are one episode. Without it, an entry is an episode of its own. */
  episode?: string;
  /** Struck through, or marked as no longer true. */
  retracted?: boolean;
  /** It counts for its outcome, though it says nothing. */
  silent?: boolean;
  paths?: string[];
}

/** A cleaned entry as it stands in one version of a log. It holds no text that is not redacted. */
export interface Revision extends Entry {
  /** From its role, key and words. */
  id: string;
  /** From its key, words and occasion. */
  fingerprint: string;
  /** From its words alone. */
  wording: string;
  role: string;
  file: string;
  format: string;
}

export interface ParsedLog {
  revisions: Revision[];
  /** The highest cycle that the log counts without an entry. */
  clock: number;
  warnings: string[];
  /** Where each revision stands. One that was taken over from an earlier version still has the lines that it had there. */
  lines?: number[];
}

/** The revision at a place of a log, with the lines that it has there. */
export function inPlace(revision: Revision, at: number, { lines }: ParsedLog): Revision {
  const by = (lines?.[at] ?? revision.line) - revision.line;
  if (!by) return revision;
  const statements = revision.statements.map((each) => ({ ...each, line: each.line + by }));
  return { ...revision, line: revision.line + by, statements };
}

export const allInPlace = (log: ParsedLog): ParsedLog => ({
  ...log,
  revisions: log.revisions.map((revision, at) => inPlace(revision, at, log)),
  lines: undefined,
});

export const NO_LOG: ParsedLog = { revisions: [], clock: 0, warnings: [] };
