import type { Block } from "../text/markdown.js";
/** A list item, paragraph or table row, with all that its writer meant to be read with it. */
export interface PlaybookPassage {
    block: Block;
    /** The headings, lead-ins and parent items that govern it, the outermost first. */
    leads: string[];
    /** Its own words, and those with the sub-items or the list that it leads into. */
    own: string;
    whole: string;
}
export declare function passagesIn(blocks: readonly Block[]): PlaybookPassage[];
