import { cleanAnswer } from "../models/answer.js";
import type { Chat, Question } from "../models/chat.js";
import { type Prompt, promptOf } from "../models/prompt.js";
import { redactValue } from "../models/redaction.js";
import { USUAL_ROOM } from "../models/room.js";
import { shortHash } from "../text/hash.js";

/** A question on which a command waits. */
export interface OpenQuestion {
  /** The same whenever the same is asked. */
  id: string;
  prompt: Prompt;
  /** Lets the command go on. Throws if the answer is invalid, and the question then stays open. */
  answer(text: string): void;
}

/**
 * A chat model that is someone else: each question goes to `relay`, and waits there for its answer. `answers` keeps
 * those that were accepted, so that a command that plans again, or is started again, asks nothing twice.
 */
export function relayedChat(name: string, answers: Map<string, string>, relay: (open: OpenQuestion) => void): Chat {
  const usage = { calls: 0, inputTokens: 0, outputTokens: 0 };
  return {
    name,
    usage,
    room: USUAL_ROOM,
    ask<T>({ instructions, data, schema, cacheKey = data, parse }: Question<T>) {
      const id = shortHash(JSON.stringify([instructions, cacheKey]), 8);
      return new Promise<T>((resolve) => {
        const answer = (text: string) => {
          const cleaned = cleanAnswer(text, schema !== undefined, []);
          resolve(parse(cleaned));
          answers.set(id, cleaned);
        };
        const known = answers.get(id);
        if (known !== undefined) answer(known);
        else relay({ id, prompt: promptOf(instructions, redactValue(data, []), schema), answer });
      });
    },
  };
}
