import { type Similarity } from "./similarity.js";
export declare const LONGEST_RULE = 350;
/** What a model's rule must follow from. */
export interface Grounds {
    /** What the entries say: a text for each episode, or one for several where a log keeps its own count. */
    episodes: readonly {
        text: string;
        times: number;
    }[];
    /** The instructions that they give. */
    advice: readonly string[];
    /** Rules that it takes the place of. Each must survive in it. */
    replaces?: readonly string[];
    /** Whether several episodes of the log, cited or not, use a name. */
    isFamiliar?: (name: string) => boolean;
    /**
     * Set for remarks on code, whose lesson has to be put in more general words than theirs. A clause may then be the
     * model's own; what must recur is one that it took from a single remark, cited or not.
     */
    isCopied?: (clause: string) => boolean;
    /** How many of the episodes must teach it. */
    needed: number;
    /** Of the rule's `partsOf` and the episodes. */
    similarity: Similarity;
}
/** A rule, and each clause of it: something can be smuggled into a sound rule as one more clause. */
export declare const partsOf: (wording: string) => string[];
/** A model's wording as it may enter a playbook, or what is wrong with it, to follow "its rule". */
export declare function checkedRule(wording: string, grounds: Grounds): {
    rule: string;
} | {
    fault: string;
};
