import type { CallToolResult } from "@modelcontextprotocol/server";
import type { z } from "zod";
import { messageOf } from "../../domain/errors.js";
import { redact } from "../../text/clean.js";

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  input: Input;
  readOnly: boolean;
  run: (args: z.output<Input>) => Promise<string>;
}

/** Types `run` by its schema, with which the SDK checks the arguments before each call. */
export const tool = <Input extends z.ZodObject>(definition: Tool<Input>): Tool => definition;

/** A failure is a result too, so that the agent reads its cause and can try again. */
export async function resultOf(running: Promise<string>): Promise<CallToolResult> {
  try {
    return { content: [{ type: "text", text: await running }] };
  } catch (error) {
    return { content: [{ type: "text", text: redact(messageOf(error)) }], isError: true };
  }
}

/** Runs each piece of work once those before it have ended, however they ended. */
export function oneAtATime(): <T>(work: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const running = last.then(work);
    last = running.catch(() => undefined);
    return running;
  };
}
