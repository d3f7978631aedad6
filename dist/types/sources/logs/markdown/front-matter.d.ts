/**
 * How many lines a log's front matter takes. Where lines of dashes separate entries, the first entry looks the same,
 * but it is Markdown, or has a lesson under a label that is capitalised, comes again, or is all that the file holds.
 */
export declare function logFrontMatterLines(text: string): number;
