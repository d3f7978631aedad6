/**
 * Blanks HTML comments, and gives the lines that they took whole. A `<!--` that was never closed is text: paired with
 * an arrow or with the end of a later comment, it would hide every entry in between.
 */
export declare function blankComments(lines: string[], fenced: ReadonlySet<number>, complain: (at: number) => void): number[];
