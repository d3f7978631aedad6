import { z } from "zod";
import { type InputKind } from "../input.js";
export declare const FEEDBACK: InputKind;
export declare const SEVERITIES: readonly ["blocking", "significant", "minor"];
export type Severity = (typeof SEVERITIES)[number];
declare const item: z.ZodObject<{
    source: z.ZodDefault<z.ZodPipe<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>, z.ZodString>>;
    stage: z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>, z.ZodString>>;
    return_to: z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>, z.ZodString>>;
    critique: z.ZodPipe<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>, z.ZodString>;
    evidence: z.ZodPreprocess<z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>, z.ZodTransform<string | undefined, string>>>, unknown>;
    suggestion: z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>, z.ZodTransform<string | undefined, string>>>;
    severity: z.ZodDefault<z.ZodPreprocess<z.ZodEnum<{
        blocking: "blocking";
        significant: "significant";
        minor: "minor";
    }>, unknown>>;
    iteration: z.ZodOptional<z.ZodPreprocess<z.ZodInt, unknown>>;
}, z.core.$loose>;
declare const file: z.ZodObject<{
    feature_name: z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>, z.ZodString>>;
    stage: z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>, z.ZodString>>;
    iteration_number: z.ZodOptional<z.ZodPreprocess<z.ZodInt, unknown>>;
    feedback: z.ZodArray<z.ZodObject<{
        source: z.ZodDefault<z.ZodPipe<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>, z.ZodString>>;
        stage: z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>, z.ZodString>>;
        return_to: z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>, z.ZodString>>;
        critique: z.ZodPipe<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>, z.ZodString>;
        evidence: z.ZodPreprocess<z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>, z.ZodTransform<string | undefined, string>>>, unknown>;
        suggestion: z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>, z.ZodTransform<string | undefined, string>>>;
        severity: z.ZodDefault<z.ZodPreprocess<z.ZodEnum<{
            blocking: "blocking";
            significant: "significant";
            minor: "minor";
        }>, unknown>>;
        iteration: z.ZodOptional<z.ZodPreprocess<z.ZodInt, unknown>>;
    }, z.core.$loose>>;
    previous_attempts: z.ZodDefault<z.ZodUnion<readonly [z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodRecord<z.ZodString, z.ZodUnknown>]>>, z.ZodUnion<readonly [z.ZodString, z.ZodRecord<z.ZodString, z.ZodUnknown>]>]>>;
}, z.core.$loose>;
/** A list of items, or an object that holds it under `feedback`. */
export type FeedbackInput = z.input<typeof file> | z.input<typeof item>[];
export interface FeedbackItem {
    validator: string;
    stage: string;
    returnTo: string;
    critique: string;
    evidence?: string;
    suggestion?: string;
    severity: Severity;
}
export interface Attempt {
    iteration: number;
    tried: string;
    /** Its root cause or critique, if the caller gave one. */
    failure?: string;
}
export interface Feedback {
    feature: string;
    /** Undefined only when there are no items, and no stage was named. */
    stage: string | undefined;
    iteration: number;
    /** Whether the caller gave the iteration. */
    numbered: boolean;
    /** Blocking ones first. */
    items: FeedbackItem[];
    attempts: Attempt[];
}
export declare function feedbackOf(value: unknown, given: {
    feature?: string;
    stage?: string;
    iteration?: number;
}): Feedback;
/** A stage that is not known may be any. */
export declare const sameStage: (a: string, b: string | undefined) => boolean;
export {};
