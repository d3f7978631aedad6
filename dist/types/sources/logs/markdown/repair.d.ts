import { type ReadContext } from "../format.js";
/** Why a line is blanked before the text is parsed. */
export type Blanked = "too-long" | "comment" | "own-output" | "front-matter";
export interface Repaired {
    text: string;
    /** The file's line for a line of `text`. */
    lineOf: (line: number) => number;
    /** By the file's lines. */
    blanked: Map<number, Blanked>;
}
/** Undoes what shells and careless appends do to Markdown, before it is parsed. */
export declare function repair(source: string, context: ReadContext): Repaired;
