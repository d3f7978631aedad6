export type Verdict = "too-early" | "harmful" | "working" | "ignored" | "unclear";
/** What the roles concerned wrote on one side of a rule's merge. */
export interface Tally {
    reflections: number;
    /** Reflections in which the lesson was learned again. */
    recurrences: number;
    /** Reflections that hold another mistake or lesson. */
    others: number;
    /** Reflections with an outcome, and those of them that were blocked or partial. */
    rated: number;
    setbacks: number;
    statements: number;
    worked: number;
}
export interface Judgement {
    verdict: Verdict;
    before: Tally;
    after: Tally;
}
