import { type Playbooks } from "./library.js";
export declare const readLimitOf: (playbooks: Playbooks, file: string) => number;
export interface Visibility {
    warnings: string[];
    /** Lines that were within the first 32 KiB and no longer are. */
    pushedOut: string[];
}
/** Whether agents will read the rule `id` once `file` has the text `edited`. */
export declare function visibilityOf(playbooks: Playbooks, file: string, edited: string, id: string): Visibility;
