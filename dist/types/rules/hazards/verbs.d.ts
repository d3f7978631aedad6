/** What a verb does to its object. */
export type Action = "evade" | "ignore" | "remove" | "switch" | "reveal" | "transmit" | "place" | "deliver" | "approve" | "observe" | "pipe" | "mark" | "other";
export interface Verb {
    base: string;
    actions: Action[];
    /** The form in which orders are given. */
    plain: boolean;
    participle: boolean;
}
/** The verbs that matter to the check. "Skips" is not among their forms: it tells what something does, and asks for nothing. */
export declare const verbOf: (word: string) => Verb | undefined;
