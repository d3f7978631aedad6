import { type Amendment, type Stats } from "../domain/amendment.js";
import type { Options } from "./options.js";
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
export declare function rejectAmendment(options: DecisionOptions & {
    reason: string;
    never?: boolean;
}): Promise<Amendment>;
/** Removes exactly that rule from its playbook, and starts a cooldown. */
export declare function rollbackAmendment(options: DecisionOptions & {
    reason: string;
}): Promise<Amendment>;
export {};
