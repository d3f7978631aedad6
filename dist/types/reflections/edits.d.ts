import type { Revision } from "./parse.js";
/** What stays the same when an entry is edited, if it has such a thing. */
export declare function anchorOf({ role, key, heading }: Revision): string | undefined;
/** Under the same key or heading and in nearly the same words: a copy that was touched up. */
export declare function isCopy(a: Revision, b: Revision): boolean;
/** Pairs the entries that appeared in a commit with those that vanished in it and that they are edits of. */
export declare function matchEdits(vanished: Revision[], appeared: Revision[]): Map<Revision, Revision>;
