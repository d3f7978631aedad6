import type { Edit } from "../amendments/apply.js";
/** The edit as a person reads it. Lines that were in the playbook are shortened and redacted; the rule is exact. */
export declare function diffOf(edit: Edit): string;
/** Changes when the lines that git would have to merge change. */
export declare const placeHash: (edit: Edit) => string;
