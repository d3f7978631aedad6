import { z } from "zod";
import type { Task } from "./input.js";
declare const setting: z.ZodDiscriminatedUnion<[z.ZodObject<{
    type: z.ZodLiteral<"timeout">;
    agent: z.ZodString;
    timeoutMs: z.ZodNumber;
}, z.core.$strip>, z.ZodObject<{
    type: z.ZodLiteral<"prefer-agent">;
    topic: z.ZodString;
    agent: z.ZodString;
}, z.core.$strip>, z.ZodObject<{
    type: z.ZodLiteral<"parallel">;
    agents: z.ZodArray<z.ZodString>;
}, z.core.$strip>, z.ZodObject<{
    type: z.ZodLiteral<"share-context">;
    agents: z.ZodArray<z.ZodString>;
}, z.core.$strip>], "type">;
/** A suggested change that an orchestrator can apply without reading prose. */
export type SuggestedSetting = z.infer<typeof setting>;
declare const result: z.ZodObject<{
    taskId: z.ZodString;
    overallSuccess: z.ZodBoolean;
    taskDurationMs: z.ZodNumber;
    agentsInvolved: z.ZodArray<z.ZodString>;
    successfulPatterns: z.ZodArray<z.ZodString>;
    effectiveAgents: z.ZodArray<z.ZodTuple<[z.ZodString, z.ZodString], null>>;
    failurePatterns: z.ZodArray<z.ZodString>;
    ineffectiveAgents: z.ZodArray<z.ZodTuple<[z.ZodString, z.ZodString], null>>;
    coordinationIssues: z.ZodArray<z.ZodString>;
    suggestedChanges: z.ZodArray<z.ZodString>;
    suggestedSettings: z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
        type: z.ZodLiteral<"timeout">;
        agent: z.ZodString;
        timeoutMs: z.ZodNumber;
    }, z.core.$strip>, z.ZodObject<{
        type: z.ZodLiteral<"prefer-agent">;
        topic: z.ZodString;
        agent: z.ZodString;
    }, z.core.$strip>, z.ZodObject<{
        type: z.ZodLiteral<"parallel">;
        agents: z.ZodArray<z.ZodString>;
    }, z.core.$strip>, z.ZodObject<{
        type: z.ZodLiteral<"share-context">;
        agents: z.ZodArray<z.ZodString>;
    }, z.core.$strip>], "type">>;
    expertiseUpdates: z.ZodRecord<z.ZodString, z.ZodRecord<z.ZodString, z.ZodNumber>>;
    newInsights: z.ZodArray<z.ZodString>;
    analysis: z.ZodEnum<{
        model: "model";
        facts: "facts";
    }>;
}, z.core.$strip>;
export type TaskReflection = z.infer<typeof result>;
/** What one fact of a task adds to its reflection. */
export type Finding = Partial<Pick<TaskReflection, "successfulPatterns" | "failurePatterns" | "coordinationIssues" | "suggestedChanges" | "suggestedSettings" | "newInsights">>;
export interface StoredTask {
    query: string;
    result: TaskReflection;
}
/** A reflection on a task as a line of `reflections.jsonl`. Each pattern, change and insight is a statement of its own. */
export declare function taskLine(reflection: TaskReflection, { query }: Task, role: string, now: Date): Record<string, unknown>;
/** Leaves out the insights that are stored already, in these or nearly these words. */
export declare function withoutKnownInsights(reflection: TaskReflection, earlier: readonly StoredTask[]): TaskReflection;
/** Two branches may both have recorded a task, so its id counts once here too. */
export declare const tasksIn: (lines: readonly unknown[]) => StoredTask[];
export {};
