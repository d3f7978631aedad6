import type { Amendment } from "../../domain/amendment.js";
import { type Comment, type Thread } from "../../github/threads.js";
import type { Remote } from "./remote.js";
/**
 * What the reviewer saw when they approved. `text` is set if a writer had reworded the rule in the body by then;
 * a `refusal` says why we cannot be sure.
 */
export declare function approvedText(remote: Remote, amendment: Amendment, thread: Thread, comment: Comment): Promise<{
    text?: string;
    refusal?: string;
}>;
