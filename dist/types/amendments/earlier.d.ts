import { type Amendment } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import type { WrittenRule } from "../playbooks/rules.js";
import { type Comparison, type Reach, type SimilarLine } from "./written.js";
/** How a lesson relates to an earlier amendment. Of one that is `close`, a person is shown both lines. */
export type PastRelation = "same" | "opposite" | "close";
export interface Guesses extends Comparison {
    relationOf: (a: string, b: string) => "same" | "opposite" | undefined;
}
export declare const wordingsOf: ({ proposedText, originalText }: Amendment) => string[];
/** What a model said, or else what shared evidence shows. */
export declare function knownRelation(pattern: Pattern, amendment: Amendment): PastRelation | undefined;
/** A paraphrase of what is pending or was turned down is held back on a guess. That a rule is in force takes proof. */
export declare function relationByWords(rule: string, amendment: Amendment, guesses: Guesses): PastRelation | undefined;
/** A proposal's words, or those of a rule in force as its playbook has them, if they can reach the lesson. */
export declare function lineOf(amendment: Amendment, rules: readonly WrittenRule[], target: Reach | undefined): SimilarLine | undefined;
