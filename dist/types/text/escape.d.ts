/** Stops GitHub from reading a mention or an issue reference, and so a closing keyword, in plain text. */
export declare function defuseReferences(text: string): string;
/** Outside text as one inert line of Markdown. Code spans stay code; nothing else is markup. */
export declare function inertMarkdown(text: string): string;
/** A pipe ends a table cell even inside a code span. */
export declare const inertCell: (text: string) => string;
export declare function fenced(text: string, language?: string): string;
export declare function inlineCode(text: string): string;
/** For files that agents load: no comment, tag or import comes through, and no invisible character is added. */
export declare function inertForAgents(text: string): string;
/** The runner reads `::` at the start of a line, and `##[` anywhere, as a workflow command. */
export declare function defuseCommands(text: string): string;
/** JSON that parses to the same value and that a runner cannot take for a command. */
export declare function inertJson(value: unknown): string;
export declare function escapeHtml(text: string): string;
