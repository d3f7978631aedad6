import { type Amendment, type AmendmentStatus, type State } from "../domain/amendment.js";
import { type Review } from "./record.js";
import type { PlanContext, Work } from "./work.js";
export declare const REBUILT = "The record of this amendment was lost, and has been rebuilt.";
/** What an id such as `amend-5-engineering-001` tells. Undefined for one that we did not make. */
export declare function originOf(id: string): {
    proposedBy: string;
    proposedCycle: number;
} | undefined;
/**
 * The state with the proposals that it has lost, and with each rule that only its tag tells of. The proposals come
 * back as pending, and the cursor goes back to the start, so that catching up finds how each one ended.
 */
export declare function withRestored(work: Work, proposals: readonly Amendment[]): State;
export interface Ending extends Review {
    status: Exclude<AmendmentStatus, "pending">;
    never?: boolean;
    /** A bot merged it, and nobody had approved. */
    unreviewed?: boolean;
    /** Who took the rule out again. */
    rollback?: Review;
}
/** Approved once, and then taken away together with the record of that. Nobody rolled it back. */
export declare const hasLostItsEdit: ({ status, reviewNotes }: Amendment) => boolean;
/** Records an ending that lies in the past. No playbook is edited: that was done at the time. */
export declare function withEnding(work: Work, amendment: Amendment, ending: Ending, context: PlanContext): State;
