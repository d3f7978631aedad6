import type { Observed, Outcome, Reflection, Statement } from "../domain/reflection.js";
/** One entry as a reader finds it: not yet cleaned, named or placed in time. */
export interface Entry extends Pick<Reflection, "title" | "times" | "feedback" | "task">, Pick<Observed, "stamp" | "day"> {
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
}
export declare const NO_LOG: ParsedLog;
