import type { Amendment } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import { type PullRecord, type PullRequest } from "../domain/pull-request.js";
import type { Reflection } from "../domain/reflection.js";
import type { Episode, Sides } from "./merges.js";
import { type Observation } from "./verdict.js";
/** What was read of the pull requests. */
export interface Activity {
    reflections: readonly Reflection[];
    pulls: readonly PullRequest[];
}
export declare function activityIn({ reflections, pulls }: Pick<Activity, "reflections"> & Partial<Activity>): Activity;
/** What is known when a lesson from pull requests is proposed. Undefined for one from a log. */
export declare function firstRecord({ evidence }: Pick<Pattern, "evidence">, pulls: readonly PullRequest[]): PullRecord | undefined;
/** A rule that takes the place of another has that one's evidence, and starts a record of its own. */
export declare function withPullRecord(rule: Amendment): Amendment;
/** The pull requests that were opened before and after a rule's merge: as they are read now, else as they were recorded. */
export declare function sidesOfPulls(rule: Amendment, record: PullRecord, mergedAt: string | undefined, { reflections, pulls }: Activity): Sides;
/** Once the pull requests that the test looks at are in it, a record stays as it is. */
export declare function updatedRecord(record: PullRecord, sides: Sides, observe: (episode: Episode) => Observation): PullRecord;
