import type { LogDelta, Placed } from "./changes.js";
import type { Revision } from "./entry.js";
/** An entry that came or went, with the change to its log. */
export interface Moved extends Placed {
    delta: LogDelta;
}
/** What stays the same when an entry is edited, if it has such a thing. */
export declare function anchorOf({ role, key, heading }: Revision): string | undefined;
/** For entries under the same key or heading: a copy that was touched up or extended. */
export declare const isCopy: (original: Revision, copy: Revision) => boolean;
/** Pairs the entries that appeared in a commit with those that vanished in it and that they are edits of. */
export declare function matchEdits(vanished: readonly Moved[], appeared: readonly Moved[]): Map<Moved, Moved>;
/**
 * Whether an entry was picked out of its log and other words on its subject were written instead. One that left with
 * many others, or from the end of a dated log, only made room.
 */
export declare function isReplaced(before: Moved, written: readonly Moved[]): boolean;
