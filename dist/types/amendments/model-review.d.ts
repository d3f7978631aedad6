import { type State } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import type { Chat } from "../models/chat.js";
import type { WrittenRule } from "../playbooks/rules.js";
import type { Candidate, Findings } from "./candidates.js";
import type { PlanContext } from "./work.js";
export interface ReviewInput extends Findings {
    /** Whether this run could propose the pattern. */
    inPlay: (pattern: Pattern) => boolean;
    state: State;
    rules: readonly WrittenRule[];
    /** How many decisions this run carries out. Each may free a place. */
    decisions: number;
    context: PlanContext;
}
export interface Review {
    candidates: Candidate[];
    /** What the model did, to follow an engine's name; empty if none of its answers was used. */
    credit: string;
}
/** Has a model word and judge the candidates, the best first, until the limits leave no place for another. */
export declare function reviewCandidates(input: ReviewInput, chat: Chat): Promise<Review>;
