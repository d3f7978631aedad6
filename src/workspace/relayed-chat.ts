import { cleanAnswer } from "../models/answer.js";
import type { Chat, Question } from "../models/chat.js";
import { type Prompt, promptOf } from "../models/prompt.js";
import { redactValue } from "../models/redaction.js";
import { USUAL_ROOM } from "../models/room.js";
import { shortHash } from "../text/hash.js";

/** A question that has no answer yet. */
export interface OpenQuestion {
  /** The same whenever the same is asked. */
  id: string;
  prompt: Prompt;
  isEssential: boolean;
  /** Keeps the answer for the next time that this is asked. Throws if it is invalid. */
  answer(text: string): void;
}

/** By the id of its question: an answer as it was understood when it was given. */
export type Answers = Map<string, unknown>;

/**
 * A chat model that is someone else. A question that `answers` lacks goes to `relay`. An essential one then never
 * returns, and any other gives nothing, as if the model had failed. The caller starts over once it has the answer.
 */
export function relayedChat(name: string, answers: Answers, relay: (open: OpenQuestion) => void): Chat {
  const usage = { calls: 0, inputTokens: 0, outputTokens: 0 };
  return {
    name,
    usage,
    room: USUAL_ROOM,
    ask<T>({ instructions, data, schema, cacheKey = data, topic = cacheKey, isEssential = false, parse }: Question<T>) {
      const id = shortHash(JSON.stringify([instructions, topic]), 8);
      if (answers.has(id)) return Promise.resolve(answers.get(id) as T);
      relay({
        id,
        prompt: promptOf(instructions, redactValue(data, []), schema),
        isEssential,
        answer: (text) => void answers.set(id, parse(cleanAnswer(text, schema !== undefined, []))),
      });
      return isEssential ? new Promise<never>(() => undefined) : Promise.resolve(undefined);
    },
  };
}
