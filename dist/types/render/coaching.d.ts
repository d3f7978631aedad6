import type { Lesson } from "../coaching/guide/lessons.js";
import type { Pitfall } from "../coaching/guide/team.js";
import type { Expertise } from "../coaching/task/expertise.js";
import type { SuggestedSetting, TaskReflection } from "../coaching/task/result.js";
export interface Guide {
    lessons: Lesson[];
    pitfalls: Pitfall[];
    /** What worked. */
    patterns: Lesson[];
    experts: Expertise[];
    settings: SuggestedSetting[];
}
/** Markdown for a prompt, or nothing if nothing is relevant. */
export declare function guideText({ lessons, pitfalls, patterns, experts, settings }: Guide): string;
export declare function taskText(result: TaskReflection & {
    duplicate: boolean;
}): string;
export declare function feedbackText({ guidance, escalation, resolved, }: {
    guidance: string;
    escalation?: {
        report: string;
        issueUrl?: string;
    };
    resolved: readonly unknown[];
}): string;
