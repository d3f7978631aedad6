import { type Amendment } from "../domain/amendment.js";
import type { Objection } from "./checks.js";
import { type Rewrite } from "./record.js";
import type { PlanContext, Work } from "./work.js";
/** What our rules take up in a text. Hand-written lines never count. */
export declare const ownBytes: (text: string) => number;
/** Objects if a proposal, with those that are pending, would take its file past the budget. */
export declare function objectionFromBudget(proposal: Amendment, { state, playbooks }: Work, { settings }: PlanContext): Objection | undefined;
/** The two most alike of them in one section, unless a person has seen their union. None if no two are alike. */
export declare function likestPair(file: string, work: Work): Amendment[];
/**
 * Proposes a model's union of two like rules in a full file, or else to retire the weakest. That a lesson has stopped
 * recurring is never the reason, and a rule that is working is never retired.
 */
export declare function roomIn(file: string, work: Work, rewrites: readonly Rewrite[], context: PlanContext): Amendment | undefined;
