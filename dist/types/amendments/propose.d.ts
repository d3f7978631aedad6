import { type Amendment, type State } from "../domain/amendment.js";
import type { Findings } from "./candidates.js";
import { type Objection } from "./checks.js";
import type { PlanContext, Work } from "./work.js";
import type { Effect } from "../effects/effects.js";
export interface Skipped extends Objection {
    text: string;
    patternId: string;
}
export interface Proposals {
    state: State;
    proposed: Amendment[];
    skipped: Skipped[];
}
export interface ProposeInput extends Findings {
    /** A person asked for this pattern alone, so it is proposed even if it is only watched. */
    onlyId?: string;
    /** The commit that the logs were read at. */
    head?: string;
    /** Of the rules in force. */
    effects?: readonly Effect[];
}
/** Takes the candidates in order, and gives each a proposal or a reason. */
export declare function propose(work: Work, input: ProposeInput, context: PlanContext): Proposals;
