/**
 * Removing a section's last rule takes its heading too. Two rare cases need saying: `keep-heading`, where the heading
 * was there, empty, before us; `own-heading`, where ours had to go above text that is not part of the section.
 */
export type HeadingNote = "keep-heading" | "own-heading" | undefined;
export declare const tagOf: (id: string, note: HeadingNote) => string;
export declare const TAG: RegExp;
export declare const headingNoteOf: (line: string) => HeadingNote;
export declare const BULLET: RegExp;
export interface TaggedRule {
    id: string;
    text: string;
    /** First and last line, from 1. A formatter may have wrapped the rule. */
    line: number;
    endLine: number;
    note: HeadingNote;
}
/** The rules that we added to a playbook, as they read now. */
export declare function taggedRules(text: string): TaggedRule[];
export declare const findRule: (text: string, id: string) => TaggedRule | undefined;
