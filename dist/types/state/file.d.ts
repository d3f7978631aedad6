import { z } from "zod";
import { type State } from "../domain/amendment.js";
export declare const pullRecord: z.ZodObject<{
    source: z.ZodEnum<{
        reviews: "reviews";
        ci: "ci";
    }>;
    check: z.ZodOptional<z.ZodString>;
    before: z.ZodString;
    after: z.ZodString;
    raised: z.ZodString;
    others: z.ZodString;
}, z.core.$strip>;
export declare const EMPTY_STATE: State;
/** Damaged or newer state is refused, so that nothing overwrites it. */
export declare function parseState(content: Buffer | undefined, path: string): State;
export declare const serializeState: (state: State) => Buffer;
