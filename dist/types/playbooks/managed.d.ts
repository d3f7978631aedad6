import type { Block } from "../text/markdown.js";
/** From the line of an opening marker to that of its closing one. */
export interface Span {
    line: number;
    endLine: number;
}
/** Whether the block says in so many words that something begins or ends here. */
export declare const isMarker: ({ type, text, depth }: Block) => boolean;
export interface Ownership {
    /** What other tools rewrite. */
    managed: Span[];
    /** What a generator sets aside for people. If there is any, the rest of the file is the generator's. */
    manual: Span[];
}
export declare function ownershipOf(blocks: readonly Block[], lines: readonly string[]): Ownership;
/** Whether text on this line, or added right after it, would be lost when another tool next runs. */
export declare function isManaged({ managed, manual }: Ownership, line: number): boolean;
