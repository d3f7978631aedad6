import type { Passage } from "../passages.js";
export interface Wording {
    rule: string;
    /** The statement that it was made from. */
    source: string;
}
/** Picks the clearest, most general thing that the group says, and trims it into a rule. */
export declare function wordRule(group: readonly Passage[]): Wording;
