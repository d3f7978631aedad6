import { type State } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import type { Engine } from "../patterns/engine.js";
import type { WrittenRule } from "../playbooks/rules.js";
import { type Target, type TargetFinder } from "../playbooks/targets.js";
/** A pattern with all that planning needs to know of it, worked out beforehand because that may take a model. */
export interface Candidate {
    pattern: Pattern;
    rule: string;
    engine: string;
    target: Target | undefined;
    /** Amendments that gave the same rule, and those that gave its opposite. */
    sameIds: string[];
    oppositeIds: string[];
    /** Better patterns of this run that give the same rule or its opposite. */
    twinIds: string[];
    /** The closest written rules, the closest first. */
    neighbours: WrittenRule[];
    covered?: WrittenRule;
    contradicted?: WrittenRule;
    /** A written rule that nearly covers this one, and that it should reword. */
    rewords?: WrittenRule;
    /** Why a model holds that there is nothing to act on. */
    vague?: string;
}
export interface Findings {
    candidates: Candidate[];
    /** Pending amendments whose rule someone has since written by hand. */
    overtaken: Map<string, WrittenRule>;
}
export interface CandidateInput {
    patterns: readonly Pattern[];
    /** Whether a pattern could be proposed, and so is worth comparing with the playbooks. */
    inPlay: (pattern: Pattern) => boolean;
    state: State;
    rules: readonly WrittenRule[];
    targetOf: TargetFinder;
    engine: Engine;
}
export declare function findCandidates({ patterns, inPlay, state, rules, targetOf, engine, }: CandidateInput): Promise<Findings>;
