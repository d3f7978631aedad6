import { type Word } from "./words.js";
/**
 * What a rule does with a word. It asks for its `instruction` and wants its `purpose`; it only supposes a `condition`
 * or a reason; what is `forbidden` is not to be done, and what is `unwanted` is to be replaced, avoided or hunted down.
 */
export type Role = "instruction" | "purpose" | "condition" | "forbidden" | "unwanted";
export interface ReadWord extends Word {
    role: Role;
    /** Where its clause begins. */
    clause: number;
}
export declare const isAskedFor: ({ role }: ReadWord) => boolean;
/** Gives each word the role of its clause, in one pass. */
export declare function withRoles(words: readonly Word[]): ReadWord[];
