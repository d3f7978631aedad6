import { z } from "zod";
import { type InputKind } from "../input.js";
export declare const TASK: InputKind;
declare const task: z.ZodObject<{
    taskId: z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>, z.ZodTransform<string, string | number>>, z.ZodString>;
    query: z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>;
    success: z.ZodBoolean;
    durationMs: z.ZodNumber;
    agents: z.ZodArray<z.ZodObject<{
        id: z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>, z.ZodTransform<string, string | number>>, z.ZodString>;
        success: z.ZodBoolean;
        durationMs: z.ZodNumber;
        error: z.ZodOptional<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>>;
        output: z.ZodOptional<z.ZodPipe<z.ZodUnknown, z.ZodTransform<string, unknown>>>;
        topics: z.ZodOptional<z.ZodArray<z.ZodPipe<z.ZodPipe<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>, z.ZodTransform<string, string | number>>, z.ZodString>, z.ZodTransform<string, string>>>>;
    }, z.core.$strip>>;
    events: z.ZodDefault<z.ZodArray<z.ZodUnion<readonly [z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>, z.ZodRecord<z.ZodString, z.ZodUnknown>]>>>;
    conflicts: z.ZodDefault<z.ZodArray<z.ZodUnion<readonly [z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>, z.ZodRecord<z.ZodString, z.ZodUnknown>]>>>;
}, z.core.$strip>;
export type TaskInput = z.input<typeof task>;
export type Task = z.infer<typeof task>;
export type AgentRun = Task["agents"][number];
export declare const taskOf: (value: unknown) => Task;
export {};
