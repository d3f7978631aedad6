import type { Statement } from "../domain/reflection.js";
import type { Passage } from "../evidence/passages.js";
import { type Manner } from "./mood.js";
/** A sentence or two of the evidence, in the form in which they would enter a playbook. */
export interface Quote extends Manner {
    text: string;
    sentences: number;
    /** The statement that it is from, and whether it opens that. */
    statement: Statement;
    opens: boolean;
    passage: Passage;
    /** Whether it could stand as a rule at all. */
    fit: boolean;
}
/** Every quote that a passage offers. Its title counts where that insists: a plain order there names the task. */
export declare function quotesOf(passage: Passage): Quote[];
