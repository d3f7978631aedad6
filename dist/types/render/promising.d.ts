import type { SkipReason } from "../amendments/checks.js";
export interface Folded<T> {
    shown: T[];
    rest: T[];
}
/** Parts a list that is best first into the promising and the rest. `reasonOf` says why one is not proposed. */
export declare function promisingFirst<T>(items: readonly T[], reasonOf: (item: T) => SkipReason | undefined): Folded<T>;
/** Such as "12 not seen lately, 3 in need of wording". */
export declare function tally(reasons: readonly (SkipReason | undefined)[]): string;
export declare const NEEDS_WORDING = "no sentence of its evidence can stand as its rule, so this is only its best quote";
/** A reason's name and its detail. Most names are plain enough with their detail beside them. */
export declare const reasonInWords: ({ reason, detail }: {
    reason: SkipReason;
    detail: string;
}) => string;
