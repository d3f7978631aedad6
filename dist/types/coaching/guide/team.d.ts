import type { FailureRecord } from "../feedback/records.js";
import { type Expertise } from "../task/expertise.js";
import type { StoredTask, SuggestedSetting } from "../task/result.js";
import type { Lesson, Question } from "./lessons.js";
export interface Pitfall {
    validator: string;
    critique: string;
    times: number;
}
/** What the validators of this stage, this feature or these lessons have flagged more than once. */
export declare function pitfallsFor({ stage, feature, validator }: Question & {
    validator?: string;
}, records: readonly FailureRecord[], lessons: readonly Lesson[]): Pitfall[];
/** The best agents for the topics of a task, and the settings that similar tasks suggested. */
export declare function teamFor(task: string, tasks: readonly StoredTask[]): {
    experts: Expertise[];
    settings: SuggestedSetting[];
};
