import type { Pattern, PatternFlag } from "../domain/pattern.js";
import type { Reflection } from "../domain/reflection.js";
export declare const withFlag: (pattern: Pattern, flag: PatternFlag | undefined) => Pattern;
/** Flags each pattern whose rule a later entry tells agents not to follow. */
export declare function flagReversed(patterns: readonly Pattern[], recent: readonly Reflection[]): Pattern[];
/** The files that a lesson is about: those in its rule, else those that half of its entries name. */
export declare function filesOf({ proposedAmendment, evidence }: Pattern): string[];
/**
 * Flags each pattern whose files are all gone. Much that looks like a path never was one, so a file is gone only if
 * history shows its deletion, or if its folder is there without it.
 */
export declare function flagMissingFiles(patterns: readonly Pattern[], paths: ReadonlySet<string>, deleted: readonly string[]): Pattern[];
