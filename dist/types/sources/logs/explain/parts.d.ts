import type { ReadContext } from "../format.js";
import type { Reason } from "./explanation.js";
/** A stretch of a file, cut out with no knowledge of the format that reads it. */
export interface Part {
    line: number;
    endLine: number;
    text: string;
    /** Its text without a label or a key: what a reader would take. */
    words: string;
    /** Why it would be left out, if it is. */
    reason?: Reason;
}
/** JSON and YAML, line by line. */
export declare const recordParts: (text: string) => Part[];
/** Markdown's headings, paragraphs, items, labelled fields and rows, and each line that is none of these. */
export declare function markdownParts(text: string, context: ReadContext): Part[];
