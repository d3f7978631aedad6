import { type Amendment, type Stats } from "../domain/amendment.js";
import type { Options } from "../workspace/options.js";
export interface AmendmentList {
    pending: Amendment[];
    history: Amendment[];
    stats: Stats;
}
export declare function listAmendments(options?: Options): Promise<AmendmentList>;
/** An amendment, with the diff that approving it would make while it is pending. */
export declare function showAmendment(options: Options & {
    id: string;
}): Promise<Amendment & {
    diff?: string;
}>;
interface DecisionOptions extends Options {
    id: string;
    /** Who decides. Default: git's `user.name`. */
    by?: string;
}
/** Puts the rule in its playbook, in the words of `text` if that is given. */
export declare function approveAmendment(options: DecisionOptions & {
    text?: string;
}): Promise<Amendment>;
type RejectOptions = DecisionOptions & {
    reason: string;
    never?: boolean;
};
/** Turns a proposal down. Given a pattern's id, it dismisses that lesson, and gives the record of the dismissal. */
export declare function rejectAmendment(options: RejectOptions): Promise<Amendment>;
/** Removes exactly that rule from its playbook, and starts a cooldown. */
export declare function rollbackAmendment(options: DecisionOptions & {
    reason: string;
}): Promise<Amendment>;
export {};
