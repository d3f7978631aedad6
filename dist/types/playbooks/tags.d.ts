/** `keep` marks a rule whose heading was there, empty, before it: removing the rule must leave the heading. */
export declare const tagOf: (id: string, keepHeading: boolean) => string;
export declare const TAG: RegExp;
export declare const BULLET: RegExp;
export interface TaggedRule {
    id: string;
    text: string;
    /** First and last line, from 1. A formatter may have wrapped the rule. */
    line: number;
    endLine: number;
    keepHeading: boolean;
}
/** The rules that we added to a playbook, as they read now. */
export declare function taggedRules(text: string): TaggedRule[];
export declare const findRule: (text: string, id: string) => TaggedRule | undefined;
