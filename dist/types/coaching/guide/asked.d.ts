import type { Item } from "./items.js";
export interface GuideQuery {
    task?: string;
    role?: string;
    feature?: string;
    stage?: string;
}
export declare const same: (a: string | undefined, b: string | undefined) => boolean;
/**
 * The score of what a question asks for by name: feedback on its feature or stage, and what a like task taught. With
 * nothing else to go by, it asks for its role's lessons, or else for the approved rules.
 */
export declare function askedByName({ task, role, feature, stage }: GuideQuery): (item: Item) => number;
