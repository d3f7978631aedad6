import { type State } from "../../domain/amendment.js";
import { type Reflection } from "../../domain/reflection.js";
import { type Passage } from "../../evidence/passages.js";
import type { WrittenRule } from "../../playbooks/rules.js";
/** Something that could be passed on. */
export interface Item {
    /** An amendment that was merged, a line that stands in a playbook, or a passage of a log. */
    kind: "rule" | "written" | "logged";
    text: string;
    /** The text that it is found by. */
    subject: string;
    approved: boolean;
    status?: "APPLIED" | "PENDING";
    role: string;
    file: string;
    line?: number;
    passage?: Passage;
}
/** Rules first, then the logs from the newest entry back. */
export declare function itemsIn(all: readonly Reflection[], state: State, written: readonly WrittenRule[], role: string | undefined): Item[];
