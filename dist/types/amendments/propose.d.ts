import { type Amendment, type State } from "../domain/amendment.js";
import type { Effect } from "../effects/effects.js";
import type { Findings } from "./candidates.js";
import { type Objection } from "./checks.js";
import { type Rewrite } from "./record.js";
import type { PlanContext, Work } from "./work.js";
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
    /** The commit that the logs were read at. */
    head?: string;
    /** Of the rules in force. */
    effects?: readonly Effect[];
    rewrites?: readonly Rewrite[];
}
/** Takes the candidates in order, and gives each a proposal or a reason. `requested` were proposed just before. */
export declare function propose(work: Work, input: ProposeInput, context: PlanContext, requested?: readonly Amendment[]): Proposals;
