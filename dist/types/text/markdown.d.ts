export interface Block {
    type: "heading" | "paragraph" | "item" | "row" | "code" | "html" | "rule";
    /** First and last line, counted from 1. An item ends where its own first paragraph does. */
    line: number;
    endLine: number;
    /** The source of its inline content, markup included. */
    text: string;
    /** A heading's level; for other blocks, how many lists they lie in. */
    depth: number;
    /** The characters that open it: `##`, `=`, `-`, `.`. */
    markup: string;
    quoted: boolean;
    /** A row's cells, and those of its table's header. */
    cells?: string[];
    header?: string[];
}
declare const parsers: {
    playbook: import("markdown-it").MarkdownIt;
    log: import("markdown-it").MarkdownIt;
};
/** How many lines the front matter takes. It is never parsed: much of it is not valid YAML. */
export declare function frontMatterLines(text: string): number;
/** The leaf blocks of a document, in order. Inline markup is left as written. */
export declare function blocksOf(text: string, dialect: keyof typeof parsers): Block[];
export {};
