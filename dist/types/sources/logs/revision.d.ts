import type { Entry, Revision } from "../../evidence/entry.js";
import type { Log } from "./discovery.js";
interface CleanStatement {
    /** What still holds of it; empty if nothing does. */
    text: string;
    /** Of the words as they were first written, so that a correction changes no id. */
    hash: string;
    original: string;
    marked: boolean;
    paths: string[];
}
/** Undefined for a placeholder. */
export declare function cleanStatement(raw: string): CleanStatement | undefined;
/** Cleans and names an entry. One that says nothing gives none. */
export declare function revisionOf(entry: Entry, log: Log, role: string, clean: typeof cleanStatement): Revision[];
/** Our own log, wherever it was moved or archived to, and others of its shape. */
export declare const isLineByLine: ({ path }: Log) => boolean;
/** Each line is an occasion, even where lines with no time are alike to the letter. */
export declare function withRepeatsApart(revisions: readonly Revision[]): Revision[];
export {};
