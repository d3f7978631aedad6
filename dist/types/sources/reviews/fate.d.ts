import type { ReviewComment, ReviewThread } from "./thread.js";
export type Fate = "acted-on" | "disputed" | "unknown";
/** What became of a remark: by the reason that it was resolved with, else by the last reply that takes a side. */
export declare function fateOf({ first, replies, resolution, isOutdated }: ReviewThread): Fate;
/** Whoever answers a remark with "Done" wrote the code. */
export declare const reportsDone: (reply: ReviewComment) => boolean;
/** Bots add this to their own comment. */
export declare const ADDRESSED_NOTE: RegExp;
