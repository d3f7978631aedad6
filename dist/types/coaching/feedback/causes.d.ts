import type { FeedbackItem } from "./input.js";
interface Cause {
    /** What lies behind failures of this kind. */
    pattern: string;
    cues: RegExp;
    check: string;
    question: string;
}
/** Where cues tie, the earlier category wins. */
export declare const CAUSES: {
    "Scope Creep": {
        pattern: string;
        cues: RegExp;
        check: string;
        question: string;
    };
    Misunderstanding: {
        pattern: string;
        cues: RegExp;
        check: string;
        question: string;
    };
    "Integration Blind Spot": {
        pattern: string;
        cues: RegExp;
        check: string;
        question: string;
    };
    "Technical Gap": {
        pattern: string;
        cues: RegExp;
        check: string;
        question: string;
    };
    "Quality Shortcut": {
        pattern: string;
        cues: RegExp;
        check: string;
        question: string;
    };
    "Incomplete Analysis": {
        pattern: string;
        cues: RegExp;
        check: string;
        question: string;
    };
};
type KnownCategory = keyof typeof CAUSES;
export declare const CATEGORIES: [KnownCategory, ...KnownCategory[]];
/** With no model, the category of an item whose words point to none. */
export declare const UNKNOWN = "Unknown";
export type Category = KnownCategory | typeof UNKNOWN;
export declare const causeOf: (category: Category) => Omit<Cause, "cues">;
/** The four questions. What the item does not tell is left out. */
export interface Analysis {
    expected?: string;
    actual?: string;
    why?: string;
    prevention?: string;
}
export interface Diagnosis {
    category: Category;
    rootCause: string;
    lesson: string;
    analysis: Analysis;
    analyzedBy: "facts" | "model";
}
/** Undefined if nothing in the item points to a category. The critique counts most. */
export declare function categoryOf({ critique, evidence, suggestion, }: Pick<FeedbackItem, "critique" | "evidence" | "suggestion">): Category | undefined;
export declare const sentence: (text: string) => string;
/** A diagnosis from the item's own words. */
export declare function diagnose(item: FeedbackItem): Diagnosis;
export {};
