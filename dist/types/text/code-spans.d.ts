export interface Span {
    /** With its backticks, if it is code. */
    text: string;
    code: boolean;
}
/** Splits a line into prose and Markdown code spans. A backtick without a partner is prose. */
export declare function spansOf(text: string): Span[];
export declare function mapProse(text: string, change: (prose: string) => string): string;
/** The text with each code span blanked to the same length, so that a match in it is a position in the text. */
export declare function maskCode(text: string): string;
export declare function codeIn(text: string): string[];
/** Splits at each match of `separator` (a global pattern) that lies outside code. */
export declare function splitProse(text: string, separator: RegExp): string[];
export declare const sentencesOf: (text: string) => string[];
/** In code, two stars are a power or a glob. */
export declare const withoutBold: (text: string) => string;
