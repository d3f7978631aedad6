import type { FailureRecord } from "../feedback/records.js";
import { type Expertise } from "../task/expertise.js";
import type { StoredTask, SuggestedSetting } from "../task/result.js";
import type { GuideQuery, Lesson } from "./lessons.js";
export interface Pitfall {
    validator: string;
    critique: string;
    times: number;
}
/** What the validators of this stage, this feature or these lessons have flagged more than once. */
export declare function pitfallsFor({ stage, feature, validator }: GuideQuery & {
    validator?: string;
}, records: readonly FailureRecord[], lessons: readonly Lesson[]): Pitfall[];
/** The best agents for the topics of a task, and the settings that similar tasks suggested. */
export declare function teamFor(task: string, tasks: readonly StoredTask[]): {
    experts: Expertise[];
    settings: SuggestedSetting[];
};
export interface Guide {
    lessons: Lesson[];
    pitfalls: Pitfall[];
    /** What worked. */
    patterns: Lesson[];
    experts: Expertise[];
    settings: SuggestedSetting[];
}
