import { type Amendment, type State } from "../domain/amendment.js";
import type { Target } from "../playbooks/targets.js";
import type { Candidate } from "./candidates.js";
import type { PlanContext, Work } from "./work.js";
/** The pending amendment that gives a candidate's rule to its playbook. */
export declare function amendmentFor(candidate: Candidate, target: Target, { state, playbooks }: Work, head: string | undefined, context: PlanContext): Amendment;
/** Adds a proposal, in the place of a pending one that gave its rule to one role only. */
export declare function withProposal(state: State, proposal: Amendment, narrower: Amendment | undefined, context: PlanContext): State;
