import type { Amendment } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
/**
 * Whether an amendment was made from this pattern, as it then was. Shared evidence decides, not wording, so that
 * the answer survives growth, rewording and a change of engine.
 */
export declare function sharesEvidence(pattern: Pattern, { passageIds }: Amendment): boolean;
/** A pattern that was proposed keeps the id it had then, even once its first evidence has left the window. */
export declare function withKnownIds(patterns: readonly Pattern[], amendments: readonly Amendment[]): Pattern[];
