import type { Guide } from "../coaching/guide/team.js";
import type { TaskReflection } from "../coaching/task/result.js";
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
