/** The words of a remark that say what it is about. */
export declare const withoutHedges: (tokens: readonly string[]) => string[];
