import type { CallToolResult } from "@modelcontextprotocol/server";
import type { z } from "zod";
export interface Tool<Input extends z.ZodObject = z.ZodObject> {
    name: string;
    description: string;
    input: Input;
    readOnly: boolean;
    run: (args: z.output<Input>) => Promise<string>;
}
/** Types `run` by its schema, with which the SDK checks the arguments before each call. */
export declare const tool: <Input extends z.ZodObject>(definition: Tool<Input>) => Tool;
/** A failure is a result too, so that the agent reads its cause and can try again. */
export declare function resultOf(running: Promise<string>): Promise<CallToolResult>;
/** Runs each piece of work once those before it have ended, however they ended. */
export declare function oneAtATime(): <T>(work: () => Promise<T>) => Promise<T>;
