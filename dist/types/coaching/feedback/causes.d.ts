import type { FeedbackItem } from "./input.js";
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
export type Category = keyof typeof CAUSES;
export declare const CATEGORIES: [Category, ...Category[]];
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
