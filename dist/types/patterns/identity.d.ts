import type { Amendment } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
export declare const patternId: (firstPassageId: string) => string;
export declare const passageIdsOf: ({ evidence, otherPassageIds }: Pattern) => string[];
/**
 * Whether an amendment was made from this pattern, as it then was. Shared evidence decides, not wording, so that
 * the answer survives growth, rewording and a change of engine.
 */
export declare function sharesEvidence(pattern: Pattern, { passageIds }: Amendment): boolean;
/** A model may put one passage in two lessons. The later of them takes its id from another. */
export declare function withDistinctIds(patterns: readonly Pattern[]): Pattern[];
/** A pattern that was proposed keeps the id it had then, even once its first evidence has left the window. */
export declare function withKnownIds(patterns: readonly Pattern[], amendments: readonly Amendment[]): Pattern[];
/**
 * The pattern that has this id, or had it when a person read it. An id comes from the first passage, and so changes
 * when an older one joins the group.
 */
export declare function findPattern(patterns: readonly Pattern[], id: string): Pattern | undefined;
