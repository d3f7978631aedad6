/** The lines of a command's output that tell of an error. */
export declare function errorLinesIn(output: string): string[];
/** How surely a text tells of one of these errors: 0 unless it quotes the message, or names the code. */
export declare function errorMatcher(lines: readonly string[]): (text: string) => number;
