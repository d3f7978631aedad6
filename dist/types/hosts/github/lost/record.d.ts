import { z } from "zod";
import { type Amendment } from "../../../domain/amendment.js";
import type { PatternType } from "../../../domain/pattern.js";
/** What a proposal's body does not show, or not exactly, and a lost state cannot be rebuilt without. */
declare const record: z.ZodObject<{
    proposedBy: z.ZodString;
    targetFile: z.ZodString;
    section: z.ZodString;
    amendmentType: z.ZodEnum<{
        add_rule: "add_rule";
        add_best_practice: "add_best_practice";
        add_warning: "add_warning";
        modify_existing: "modify_existing";
        remove_rule: "remove_rule";
    }>;
    proposedText: z.ZodString;
    originalText: z.ZodOptional<z.ZodString>;
    currentText: z.ZodOptional<z.ZodString>;
    currentSource: z.ZodOptional<z.ZodString>;
    revertsId: z.ZodOptional<z.ZodString>;
    replacesIds: z.ZodOptional<z.ZodArray<z.ZodString>>;
    createsFile: z.ZodOptional<z.ZodBoolean>;
    purpose: z.ZodOptional<z.ZodEnum<{
        budget: "budget";
        harmful: "harmful";
        sharpen: "sharpen";
    }>>;
    evidenceIds: z.ZodOptional<z.ZodArray<z.ZodString>>;
    passageIds: z.ZodOptional<z.ZodArray<z.ZodString>>;
    pulls: z.ZodOptional<z.ZodObject<{
        source: z.ZodEnum<{
            reviews: "reviews";
            ci: "ci";
        }>;
        check: z.ZodOptional<z.ZodString>;
        before: z.ZodString;
        after: z.ZodString;
        raised: z.ZodString;
        others: z.ZodString;
    }, z.core.$strip>>;
    supportingEvidence: z.ZodOptional<z.ZodObject<{
        pattern: z.ZodOptional<z.ZodObject<{
            id: z.ZodOptional<z.ZodString>;
            type: z.ZodOptional<z.ZodCustom<PatternType, PatternType>>;
            roles: z.ZodOptional<z.ZodArray<z.ZodString>>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type ProposalRecord = z.infer<typeof record>;
/** A proposal's body, with the record of its amendment hidden in it. */
export declare function withRecord(body: string, amendment: Amendment): string;
export declare function readRecord(body: string): ProposalRecord | undefined;
export {};
