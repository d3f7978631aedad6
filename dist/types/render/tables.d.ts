/** The cells are Markdown already: escape outside text first. */
export declare function markdownTable(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string;
/** Aligned columns for a terminal. The last column wraps. */
export declare function textTable(header: readonly string[], rows: readonly (readonly (string | number)[])[], width?: number): string;
export declare function wrap(text: string, width: number): string[];
/** Markdown that GitHub shows on a click. The summary is our own text. */
export declare const folded: (summary: string, markdown: string) => string;
/** Joins the parts that are there with blank lines. */
export declare const paragraphs: (...parts: (string | false | undefined)[]) => string;
