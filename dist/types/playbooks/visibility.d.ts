import { type Playbooks } from "./library.js";
/** A file that `AGENTS.md` only points to is opened like any other, and so is read whole. */
export declare const readLimitOf: (playbooks: Playbooks, file: string) => number;
export interface Visibility {
    warnings: string[];
    /** Lines that were within the first 32 KiB and no longer are. */
    pushedOut: string[];
}
/** Whether agents will read the rule `id` once `file` has the text `edited`. */
export declare function visibilityOf(playbooks: Playbooks, file: string, edited: string, id: string): Visibility;
/** Why the instruction files at the root that would not keep a rule were passed over. */
export declare function passedOver({ generated, ignored, paths }: Playbooks): string[];
