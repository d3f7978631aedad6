/** The cells are Markdown already: escape outside text first. */
export declare function markdownTable(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string;
/** Aligned columns for a terminal. The last column wraps. */
export declare function textTable(header: readonly string[], rows: readonly (readonly (string | number)[])[], width?: number): string;
/** Joins the parts that are there with blank lines. */
export declare const paragraphs: (...parts: (string | false | undefined)[]) => string;
