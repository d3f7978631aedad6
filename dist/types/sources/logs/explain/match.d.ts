import type { Claim, Judged } from "./claims.js";
import type { Part } from "./parts.js";
export interface Matched {
    part: Part;
    claims: Claim[];
    /** Whether an entry that counts took something from its neighbours under the same heading. */
    besideEntry: boolean;
}
/** Gives each part what was taken from it. Every claim lands in some part, at worst in the one on its line. */
export declare function matchParts(parts: readonly Part[], entries: readonly Judged[]): Matched[];
