/** What a transport sends. */
export interface Prompt {
    instructions: string;
    /** Redacted JSON, in its fence. */
    data: string;
    schema?: Record<string, unknown>;
}
export declare function promptOf(instructions: string, data: unknown, schema: Prompt["schema"]): Prompt;
/** For a model that has no other way to be given the schema. */
export declare function instructionsWithSchema({ instructions, schema }: Prompt): string;
export declare const asOneText: (prompt: Prompt) => string;
