import { type CommentCommand } from "../../../amendments/commands.js";
import type { Decision } from "../../../amendments/decide.js";
import type { Review } from "../../../amendments/record.js";
import { type Amendment } from "../../../domain/amendment.js";
import type { Settings } from "../../../settings/schema.js";
import type { Discussion } from "../discussion.js";
import type { Remote } from "../remote.js";
type Answered = CommentCommand & {
    commentId: number;
    review: Review;
};
/** The reviewers' commands that have our reply, whether they were carried out or not. */
export declare function answeredCommands(remote: Remote, settings: Settings, { comments, said }: Pick<Discussion, "comments" | "said">): Promise<Answered[]>;
/** What a command did that an older state, as after a force-push, does not know: new words, or a rejection for good. */
export declare function forgottenDecision(remote: Remote, settings: Settings, discussion: Discussion, amendment: Amendment): Promise<Decision | undefined>;
export {};
