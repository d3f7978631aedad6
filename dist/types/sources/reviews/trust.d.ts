import type { Settings } from "../../settings/schema.js";
import { type ReviewComment, type ReviewThread } from "./thread.js";
/** Whose remarks count: those of people who can push and of installed apps, unless the settings say otherwise. */
export declare function isTrusted({ author }: ReviewComment, { only, also, ignore, bots }: Settings["reviews"]): boolean;
/** The threads that a trusted reviewer began on someone else's work, without what passers-by replied. */
export declare function trustedThreads(threads: readonly ReviewThread[], settings: Settings["reviews"]): ReviewThread[];
