import { type Amendment, type State } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import type { Target } from "../playbooks/targets.js";
import type { Candidate, Findings } from "./candidates.js";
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
export declare function objectionFromCaps(role: string, { state, proposed }: Proposals, { settings }: PlanContext, freed?: number): Objection | undefined;
export declare function amendmentFor(candidate: Candidate, target: Target, { state, playbooks }: Work, head: string | undefined, context: PlanContext): Amendment;
/** The state keeps the first and the newest entries as excerpts, which outlive a rewritten history. */
export declare function abridged(pattern: Pattern): Pattern;
