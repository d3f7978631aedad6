import { type Amendment } from "../domain/amendment.js";
import { type Review } from "./record.js";
import { type Ending } from "./restore.js";
import { type PlanContext, type Work } from "./work.js";
type Deed = {
    type: "approve";
    text?: string;
    reopened?: boolean;
    head?: string;
} | {
    type: "reject";
    never?: boolean;
} | {
    type: "modify";
    text: string;
} | {
    type: "rollback";
} | {
    type: "merged";
    byBot: boolean;
}
/** A PR's review approved it; the merge is still to come. */
 | {
    type: "reviewed";
} | {
    type: "expire";
}
/** How it ended, as its thread tells, where the state has lost that. */
 | ({
    type: "recalled";
} & Ending)
/** The words that its thread has for it, where the state has lost them. */
 | {
    type: "reworded";
    text: string;
}
/** A command that does not count. */
 | {
    type: "void";
    why: string;
}
/** Its issue or PR was opened, or, with the number undefined, deleted. */
 | {
    type: "delivered";
    thread: Pick<Amendment, "issueNumber" | "prNumber" | "openedBy" | "url">;
};
/** Something that a person did, or that happened on GitHub. */
export type Decision = Deed & Review & {
    amendmentId: string;
    commentId?: number;
    /** Its thread may take no reply. */
    locked?: boolean;
};
export interface Ruling {
    decision: Decision;
    carriedOut: boolean;
    /** For the person who decided. */
    answer: string;
}
/** Carries a decision out, or says why not. The same rules hold for a comment and for the CLI. */
export declare function decide(work: Work, given: Decision, context: PlanContext): {
    work: Work;
    ruling: Ruling;
};
export declare function reviewersRule(given: string): string;
export declare const reviewersNotes: (given: string) => string;
/** What follows from a rejection or a dismissal, for the person who decided. */
export declare function whenItReturns(never: boolean | undefined, { settings }: PlanContext): string;
export {};
