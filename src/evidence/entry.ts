import type { Outcome, Statement } from "../domain/reflection.js";

/** One entry as a reader finds it: not yet cleaned, named or placed on the clock. */
export interface Entry {
  line: number;
  statements: Statement[];
  role?: string;
  cycle?: number;
  outcome?: Outcome;
  /** The log's own key for the entry. Entries with different keys are different, whatever they say. */
  key?: string;
  title?: string;
  /** The heading as written, date included. It ties an edited entry to its earlier self. */
  heading?: string;
  details?: Record<string, unknown>;
}

/** A cleaned entry, named by its role, key and content. */
export interface Revision extends Entry {
  id: string;
  role: string;
  file: string;
  format: string;
}

export interface ParsedLog {
  revisions: Revision[];
  /** The highest cycle that the log mentions. */
  clock: number;
  warnings: string[];
}
