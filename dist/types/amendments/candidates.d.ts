import { type State } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import type { LessonRequest } from "../domain/request.js";
import type { Engine } from "../patterns/engine.js";
import type { WrittenRule } from "../playbooks/rules.js";
import type { Target, TargetFinder } from "../playbooks/targets.js";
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
    covered?: WrittenRule;
    /** In how many of its episodes the rule that covers it was there already. */
    seenSinceCovered?: number;
    contradicted?: WrittenRule;
    /** A written rule that nearly covers this one, and that it should reword. */
    rewords?: WrittenRule;
    /** What a person asked for it. If they gave a text, that is `rule`. */
    request?: LessonRequest;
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
/** A candidate for each request that names a pattern, checked in the words that would be proposed. */
export declare function findRequested(requests: readonly LessonRequest[], input: CandidateInput): Promise<Candidate[]>;
