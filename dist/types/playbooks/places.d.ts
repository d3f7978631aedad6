import { type Block } from "../text/markdown.js";
export declare const endsSection: (block: Block) => boolean;
/** Case, emoji, emphasis and numbering aside. */
export declare const isTitled: (block: Block, title: string) => boolean;
/** The last line with text at or above `line`; 0 if there is none. */
export declare function lastTextLine(lines: readonly string[], line: number): number;
export interface PlaybookSection {
    heading: Block;
    /** What stands under the heading, up to the next heading, thematic break or marker of a block. */
    body: Block[];
    /** Its last line with text. */
    end: number;
}
/** The sections with this title, but for those that another tool rewrites. */
export declare function sectionsTitled(title: string, blocks: readonly Block[], lines: readonly string[]): PlaybookSection[];
/** Lines after which a new section could go, the best first; and the top, below any front matter. */
export declare function placesForSection(text: string, blocks: readonly Block[], lines: readonly string[]): {
    between: number[];
    top: number;
};
