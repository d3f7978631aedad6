import type { WrittenRule } from "../playbooks/rules.js";
import { type Target } from "../playbooks/targets.js";
import type { Similarity } from "../rules/similarity.js";
/** A line that is close to a lesson, though code cannot tell whether it says the same. */
export interface SimilarLine {
    file: string;
    /** Absent for a proposal, which is not in its file yet. */
    line?: number;
    text: string;
    amendmentId?: string;
    /** Set if it is not known that its file applies where the lesson was learned. Empty if it is read only on request. */
    globs?: string[];
}
/** What the playbooks have to do with a lesson. */
export interface Standing {
    covered?: WrittenRule;
    contradicted?: WrittenRule;
    similar?: SimilarLine;
}
export type Reach = Pick<Target, "file" | "sites"> & Partial<Pick<Target, "section">>;
/**
 * Whether those who learned a lesson read a rule; undefined if that is not known. What another role's playbook says
 * never reaches this role, nor a package's a lesson that was learned elsewhere.
 */
export declare function reaches(rule: WrittenRule, target: Reach | undefined): boolean | undefined;
export declare function similarLine(rule: WrittenRule, target: Reach | undefined): SimilarLine;
/** Whether a rule's own words are all that it says, so that others can take their place. */
export declare const standsAlone: (rule: WrittenRule, target: Reach | undefined) => boolean;
/** A text and its sentences. They serve to find what is close; nothing is claimed of a part. */
export declare const partsOf: (text: string) => string[];
export declare const partsOfRule: ({ text, passage }: WrittenRule) => string[];
export interface Comparison {
    similarity: Similarity;
    isClose: (a: string, b: string) => boolean;
}
/** `quotes` are what the lesson's episodes say. */
export declare function standingOf(lesson: string, target: Reach | undefined, rules: readonly WrittenRule[], { similarity, isClose }: Comparison, quotes?: readonly string[]): Standing;
export declare function shortlistsFor(texts: readonly string[], rules: readonly WrittenRule[]): Map<string, WrittenRule[]>;
