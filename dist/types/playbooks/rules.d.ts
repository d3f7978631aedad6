import type { Audience } from "./audience.js";
import type { Playbooks } from "./library.js";
/** Something that a playbook says, and where. */
export interface WrittenRule extends Audience {
    file: string;
    line: number;
    endLine: number;
    text: string;
    /** The amendment that added it, unless a person wrote it. */
    amendmentId?: string;
    /** A whole list item, which an amendment could reword and no other tool rewrites. */
    item: boolean;
}
/** Every list item, table row and paragraph of the playbooks, and each sentence of the longer ones. */
export declare function writtenRules(playbooks: Playbooks): WrittenRule[];
