import { z } from "zod";
import type { Passage } from "../../evidence/passages.js";
import type { ShownNote } from "./notes.js";
export declare const instructionsFor: (isWhole: boolean, ofReviews?: boolean) => string;
declare const lesson: z.ZodObject<{
    notes: z.ZodArray<z.ZodInt>;
    rule: z.ZodString;
    worth: z.ZodEnum<{
        yes: "yes";
        maybe: "maybe";
        no: "no";
    }>;
    why: z.ZodString;
    relation: z.ZodEnum<{
        new: "new";
        same: "same";
        opposite: "opposite";
        extends: "extends";
    }>;
    ruleId: z.ZodString;
    check: z.ZodString;
}, z.core.$strip>;
export declare const answerShape: z.ZodObject<{
    lessons: z.ZodArray<z.ZodObject<{
        notes: z.ZodArray<z.ZodInt>;
        rule: z.ZodString;
        worth: z.ZodEnum<{
            yes: "yes";
            maybe: "maybe";
            no: "no";
        }>;
        why: z.ZodString;
        relation: z.ZodEnum<{
            new: "new";
            same: "same";
            opposite: "opposite";
            extends: "extends";
        }>;
        ruleId: z.ZodString;
        check: z.ZodString;
    }, z.core.$strip>>;
    singles: z.ZodArray<z.ZodInt>;
}, z.core.$strip>;
/** A lesson as the model gave it: not yet checked against the evidence. */
export interface ReadLesson extends Omit<z.infer<typeof lesson>, "notes"> {
    passages: Passage[];
}
export interface PartAnswer {
    lessons: ReadLesson[];
    singles: ShownNote[];
    /** For each lesson that was malformed or cited a note that does not exist, the real passages that it named. */
    malformed: Passage[][];
}
/** Throws if it is no answer at all. */
export declare function answerTo(notes: readonly ShownNote[], value: unknown): PartAnswer;
export {};
