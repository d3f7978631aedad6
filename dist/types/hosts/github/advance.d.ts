import type { Plan } from "../../amendments/plan.js";
import type { Amendment } from "../../domain/amendment.js";
import type { Settings } from "../../settings/schema.js";
import type { CaughtUp } from "./catch-up.js";
import type { Remote } from "./remote.js";
/** How far one run got with a pending amendment. Replies are written from this, and so say only what happened. */
export interface Progress {
    opened?: boolean;
    /** Why it lacks the issue or the PR that it needs. */
    undelivered?: string;
    /** Why its thread does not show the stored rule. */
    behind?: string;
    merged?: boolean;
    /** Why its approved PR is not merged. */
    unmerged?: string;
    /** Its merge must wait for the next round, which rebuilds it on the PR that this one merged. */
    postponed?: boolean;
}
export interface Advance {
    remote: Remote;
    news: CaughtUp;
    plan: Plan;
    settings: Settings;
    mayMerge: boolean;
}
/** Opens, updates and merges what a pending amendment is due. Nothing that goes wrong here holds up the others. */
export declare function advance(step: Advance, amendment: Amendment): Promise<Progress>;
