import { z } from "zod";
import type { Chat, Question } from "./chat.js";
export interface JsonQuestion<S, T> extends Omit<Question<T>, "parse" | "schema"> {
    /** An object with no optional keys, as OpenAI's strict mode demands. */
    shape: z.ZodType<S>;
    /** What the shape cannot check. Throws if the answer is invalid. */
    accept: (answer: S) => T;
}
export declare function askJson<S, T>(chat: Chat, { shape, accept, ...question }: JsonQuestion<S, T>): Promise<T | undefined>;
export declare function schemaOf(shape: z.ZodType): Record<string, unknown>;
