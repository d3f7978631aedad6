import { z } from "zod";
import { objectIn } from "./answer.js";
import type { Chat, Question } from "./chat.js";

export interface JsonQuestion<S, T> extends Omit<Question<T>, "parse" | "schema"> {
  /** An object with no optional keys, as OpenAI's strict mode demands. */
  shape: z.ZodType<S>;
  /** What the shape cannot check. Throws if the answer is invalid. */
  accept: (answer: S) => T;
}

export function askJson<S, T>(chat: Chat, { shape, accept, ...question }: JsonQuestion<S, T>): Promise<T | undefined> {
  const parse = (answer: string) => {
    const parsed = shape.safeParse(objectIn(answer));
    if (!parsed.success) throw new Error("it is not the JSON that was asked for");
    return accept(parsed.data);
  };
  return chat.ask({ ...question, schema: schemaOf(shape), parse });
}

export function schemaOf(shape: z.ZodType): Record<string, unknown> {
  const { $schema, ...schema } = z.toJSONSchema(shape);
  return schema;
}
