import type { Ending } from "../../amendments/restore.js";
import type { Comment, Thread } from "../../github/threads.js";
/** An issue or PR of ours, with what has been said there. */
export interface Discussion {
    thread: Thread;
    /** Undefined while there has been no need to fetch them. */
    comments?: Comment[];
    /** The topics of our own comments. */
    said: Set<string>;
    /** The last end that the thread's own author announced. */
    end?: {
        status: Ending["status"];
        at: string;
    };
    /** The ids of our comments that repeat an earlier one, from two runs at once. */
    repeats?: number[];
}
