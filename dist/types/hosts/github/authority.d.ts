import type { Review } from "../../amendments/record.js";
import type { State } from "../../domain/amendment.js";
import type { Actor } from "../../github/people.js";
import type { Comment, Thread } from "../../github/threads.js";
import type { Settings } from "../../settings/schema.js";
import type { Remote } from "./remote.js";
/** Whether a marker by this author can be ours. Anyone can type one, but only writers and installed apps count. */
export declare function isTrusted(remote: Remote, author: Actor, state?: State): Promise<boolean>;
export declare function whyNotReviewer(remote: Remote, { reviewers }: Settings, actor: Actor): Promise<string | undefined>;
/** Why the command in a comment does not count, whatever it says. */
export declare function whyVoid(remote: Remote, settings: Settings, comment: Comment): Promise<string | undefined>;
/** The first reviewer whose review approves a PR. */
export declare function approvingReview(remote: Remote, settings: Settings, { number }: Thread): Promise<Review | undefined>;
