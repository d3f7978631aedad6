import { type ReadContext } from "../format.js";
export interface Repaired {
    text: string;
    /** The file's line for a line of `text`. */
    lineOf: (line: number) => number;
}
/** Undoes what shells and careless appends do to Markdown, before it is parsed. */
export declare function repair(source: string, context: ReadContext): Repaired;
