import type { Amendment, MergeMark } from "../domain/amendment.js";
import type { Outcome, Reflection } from "../domain/reflection.js";
import type { PlaybookHistory } from "../evidence/playbook-history.js";
/** The evidence, and when rules came into force. */
export interface Timeline {
    reflections: readonly Reflection[];
    history: PlaybookHistory;
    /** The commit that the logs were read at. */
    head?: string;
}
/** One occasion on which the roles concerned did some work. */
export interface Episode {
    /** Of one of its reflections. */
    id: string;
    outcome: Outcome | null;
    /** Empty if its entries are gone. */
    reflections: Reflection[];
    /** The pull request that it is, and what was recorded of it if it can no longer be read. */
    pull?: number;
    recorded?: {
        raised: boolean;
        others: boolean;
    };
}
export interface Sides {
    before: Episode[];
    after: Episode[];
}
/** What is known at a rule's merge. A merge may be found long after it happened. */
export declare function markMerge(rule: Amendment, decidedAt: string, timeline: Timeline): MergeMark;
/** The episodes that a rule is judged by. */
export declare function sidesOfMerge(rule: Amendment, timeline: Timeline): Sides;
/** The episodes for a rule that is imagined to have come after the first `count` reflections. */
export declare function sidesAround(count: number, rule: Amendment, reflections: readonly Reflection[]): Sides;
/** Tells which reflections came after a line that a person wrote into a playbook. */
export declare function laterThanLine(line: string, { reflections, history }: Timeline): (reflection: Reflection) => boolean;
