import type { Piece } from "../markdown/outline.js";
/** The prompt's own sample bullets. Agents use them as sub-headings, or leave them in with nothing to say. */
export declare const isSample: (text: string) => boolean;
/** Whether a label that every reader knows opens a story's learnings. */
export declare const namesLearnings: (label: string) => boolean;
/** The line, with a freely worded label for learnings replaced by the plain one. */
export declare function withPlainLabel(line: string): string;
export declare function isLearningsLine(line: string): boolean;
/** Whether an item with sub-items only names their kind or their topic, and so is no part of a lesson. */
export declare function isSubHeading({ text }: Piece): boolean;
