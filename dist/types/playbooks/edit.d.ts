import { type HeadingNote } from "./tags.js";
export interface NewRule {
    id: string;
    text: string;
    section: string;
}
/**
 * Adds a rule under its heading, creating that if need be, in the file's own style. `removeRule` undoes it exactly.
 * With `readLimit`, the rule goes within that many bytes of the top if it can.
 */
export declare function addRule(source: string, rule: NewRule, readLimit?: number): string;
/** Removes the rule tagged `id`, and the heading `section` if we made that and it holds nothing else. */
export declare function removeRule(source: string, id: string, section: string): string;
/** Gives the rule that stands on lines `line` to `endLine` a new text and id, and keeps its bullet. */
export declare function replaceRule(source: string, old: {
    line: number;
    endLine: number;
    note?: HeadingNote;
}, rule: NewRule): string;
