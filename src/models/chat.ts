import { messageOf } from "../domain/errors.js";
import type { Logger } from "../domain/logger.js";
import type { Usage } from "../domain/usage.js";
import { cleanAnswer } from "./answer.js";
import { countCalls } from "./calls.js";
import type { Failure } from "./failures.js";
import { type Memory, NO_MEMORY } from "./memory.js";
import { promptOf } from "./prompt.js";
import { quotable, redactValue } from "./redaction.js";
import { LEAST_ROOM, roomAfter, roomIn } from "./room.js";
import type { Completion, Transport } from "./transport.js";

export interface Question<T> {
  /** Ours alone. Nothing from a log or a playbook goes here. */
  instructions: string;
  /** Any JSON value. It is redacted and fenced in. */
  data: unknown;
  /** A JSON Schema for the answer. Models may ignore it. */
  schema?: Record<string, unknown>;
  /** Any JSON value. If given, it stands for `data` in the key of the cache. */
  cacheKey?: unknown;
  /** What it is about, apart from the playbooks. An agent that has answered is not asked again because they changed. */
  topic?: unknown;
  /** An agent's retro records nothing until this is answered. Without any other answer, it records what it has. */
  isEssential?: boolean;
  /** Throws if the answer is invalid. The message ends a warning, as in "it names no rule". */
  parse: (answer: string) => T;
  /** How often to ask again after an invalid answer. Default: never. */
  retries?: number;
}

/** A chat model, for one run. */
export interface Chat {
  readonly name: string;
  readonly usage: Readonly<Usage>;
  /** How many characters of `data`, as JSON, a question may have. It shrinks when one proves too long. */
  readonly room: number;
  /**
   * Never throws: a failure costs a warning, and gives undefined. A question that was too long gives undefined with
   * no warning if `room` could shrink, so that the caller can ask again in parts.
   */
  ask<T>(question: Question<T>): Promise<T | undefined>;
}

export interface ChatOptions {
  transport: Transport;
  maxCalls: number;
  contextTokens?: number;
  /** Keeps answers, and a room that shrank, for later runs. */
  memory?: Memory;
  logger: Logger;
}

// Why it was malformed may quote the answer, and so the log: that stays out of the instructions.
const ASK_AGAIN = "\n\nYour last answer was malformed. Keep exactly to the format.";
const FIX_FOR_ROOM =
  "Give the model a larger context window and state it in modelContextTokens, or choose another model";
const FIX_FOR_ANSWERS = "If this recurs, choose a more capable model";

export function openChat({ transport, maxCalls, contextTokens, memory = NO_MEMORY, logger }: ChatOptions): Chat {
  const { name, identity, secrets } = transport;
  const calls = countCalls(transport, maxCalls, logger);
  /** A run that meets a conflict plans again, and should not pay twice even for an answer that was set aside. */
  const completions = new Map<string, Promise<Completion | undefined>>();
  const roomKey = { identity, room: roomIn(contextTokens) };
  let room = Number(memory.recall(roomKey) ?? roomKey.room);

  async function makeRoom(size: number, roomThen: number, failure: Failure): Promise<void> {
    const smaller = roomThen > LEAST_ROOM ? roomAfter(Math.min(size, roomThen), failure.contextTokens) : undefined;
    if (smaller === undefined) {
      calls.failed({ kind: "single", reason: `${failure.reason}. ${FIX_FOR_ROOM}` });
      return;
    }
    room = Math.min(room, smaller);
    logger.progress(`That was too much for ${name}: ${failure.reason}. It now gets ${room} characters at a time.`);
    await memory.remember(roomKey, String(room));
  }

  async function complete({ instructions, data, schema }: Question<unknown>, attempt: number) {
    const roomThen = room;
    const prompt = promptOf(instructions + ASK_AGAIN.repeat(attempt), redactValue(data, secrets), schema);
    const reply = await calls.make(prompt);
    if (!reply?.failure) return reply;
    if (reply.failure.kind === "too-long") await makeRoom(JSON.stringify(data ?? null).length, roomThen, reply.failure);
    else calls.failed(reply.failure);
    return undefined;
  }

  async function askAnew<T>(question: Question<T>, key: unknown, attempt = 0): Promise<T | undefined> {
    const { instructions, data, schema, parse, retries = 0 } = question;
    const id = JSON.stringify([instructions, data, schema, attempt]);
    const asking = completions.get(id) ?? complete(question, attempt);
    completions.set(id, asking);
    try {
      const completion = await asking;
      if (!completion) return undefined;
      if (typeof completion.answer !== "string") throw new Error(completion.answer.flaw);
      const answer = cleanAnswer(completion.answer, schema !== undefined, secrets);
      const value = parse(answer);
      await memory.remember(key, answer);
      return value;
    } catch (error) {
      if (attempt < retries) return askAnew(question, key, attempt + 1);
      logger.warn(`An answer from ${name} was set aside: ${quotable(messageOf(error), secrets)}. ${FIX_FOR_ANSWERS}.`);
      return undefined;
    }
  }

  function recalled<T>({ parse }: Question<T>, key: unknown): { value: T } | undefined {
    const answer = memory.recall(key);
    try {
      return answer === undefined ? undefined : { value: parse(answer) };
    } catch {
      // The checks have changed since it was accepted.
      return undefined;
    }
  }

  return {
    name,
    usage: calls.usage,
    get room() {
      return room;
    },
    async ask(question) {
      const { instructions, schema, data, cacheKey = data } = question;
      const key = { identity, instructions, schema, about: cacheKey };
      const known = recalled(question, key);
      if (!known) return askAnew(question, key);
      await memory.renew(key);
      return known.value;
    },
  };
}
