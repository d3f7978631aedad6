export interface Paragraph {
    text: string;
    /** A heading, or a paragraph that is bold throughout. */
    isTitle: boolean;
}
export interface VisibleText {
    paragraphs: Paragraph[];
    /** The content of its first suggestion block. */
    suggestion?: string;
}
/** What a reader sees of a comment at first: its own prose, without quotations, code, tables, links and mentions. */
export declare function visibleText(body: string): VisibleText;
