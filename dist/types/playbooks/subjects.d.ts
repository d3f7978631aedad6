export interface Lesson {
    rule: string;
    /** Undefined if several learned it. */
    role?: string;
    /** What each episode says. */
    texts: readonly string[];
}
export declare const hasSection: (text: string, titles: readonly string[]) => boolean;
/** The title of a list of rules that is clearly about the lesson's subject. A wrong section is worse than a new one. */
export declare function sectionOnSubject(text: string, lesson: Lesson): string | undefined;
