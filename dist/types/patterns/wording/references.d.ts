/** Takes out what only a reader of the log understands: cycle and PR numbers, "this time". */
export declare function withoutReferences(text: string): string;
/** Whether a reference or the writer is still in the text. */
export declare function needsTheLog(text: string): boolean;
/** The last resort for a text that cannot do without its references. */
export declare function generalised(text: string): string;
