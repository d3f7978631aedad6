import type { MergeMark } from "../domain/amendment.js";
import type { Reflection } from "../domain/reflection.js";
import { type CommitGraph } from "../git/graph.js";
/** The moment at which a rule came into force, as far as it is known. */
export interface Landmark {
    at?: string;
    /** The commits that brought the rule into a playbook. */
    commits: readonly string[];
    mark?: Pick<MergeMark, "head" | "known">;
    /** The ids of the rule's evidence. */
    cited?: ReadonlySet<string>;
    /** The last resort for an entry with no time, where neither history nor a mark tells. */
    guess: (reflection: Reflection) => Side;
}
/** `apart` is neither: written on another branch, or brought in later from elsewhere, without sight of the rule. */
export type Side = "before" | "after" | "apart";
export type SideFinder = (reflection: Reflection) => Side;
/** What a mark keeps of the reflections that were there at a merge. Only those still in a file outlive history. */
export declare const knownOf: (reflections: readonly Reflection[]) => string;
/**
 * Tells on which side of a landmark each reflection lies. A mark is believed first, then an entry's own time if that
 * is earlier, then the ancestry of commits. Cycle numbers play no part.
 */
export declare function sideFinder(reflections: readonly Reflection[], graph: CommitGraph, landmark: Landmark): SideFinder;
