import { type State } from "../../../domain/amendment.js";
import type { LessonRequest } from "../../../domain/request.js";
import { type Thread } from "../../../github/threads.js";
import type { Settings } from "../../../settings/schema.js";
import type { Discussion } from "../discussion.js";
import type { Remote } from "../remote.js";
export interface DashboardNews {
    /** False if it is turned off, or a person closed it. */
    isKept: boolean;
    discussion?: Discussion;
    /** Open second copies. */
    duplicates: Thread[];
    /** The commands that have no reply. Without a refusal, the answer comes from the plan or the state. */
    unanswered: {
        commentId: number;
        refusal?: string;
    }[];
    requests: LessonRequest[];
}
/** Finds the dashboard and the commands on it. It does not rely on the event: runs get cancelled. */
export declare function readDashboard(remote: Remote, state: State, settings: Settings): Promise<DashboardNews>;
