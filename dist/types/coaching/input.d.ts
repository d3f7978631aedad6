import type { z } from "zod";
import { InputError } from "../domain/errors.js";
export interface InputKind {
    name: string;
    example: string;
}
export declare const badInputText: ({ name, example }: InputKind, cause: string) => string;
export declare const badInput: (kind: InputKind, cause: string) => InputError;
export declare function parseJson(text: string, kind: InputKind, nesting: number): unknown;
/** Checks an input, with its secrets removed first. A null is a field that was left out. */
export declare function checked<T>(schema: z.ZodType<T>, value: unknown, kind: InputKind): T;
