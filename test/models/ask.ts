import { z } from "zod";
import { recordingLogger, silentLogger } from "../../src/domain/logger.js";
import { type Chat, type ChatOptions, openChat } from "../../src/models/chat.js";
import { askJson, type JsonQuestion } from "../../src/models/json.js";
import type { Transport } from "../../src/models/transport.js";

/** A chat, with its warnings and a question whose answer is `{ n }`. */
export function chatOn(transport: Transport, options: Partial<ChatOptions> = {}) {
  const logger = recordingLogger(silentLogger);
  const chat: Chat = openChat({ transport, maxCalls: 20, logger, ...options });
  const question = { instructions: "Count.", data: "a b", shape: z.object({ n: z.int() }), accept: ({ n }) => n };
  const count = (changes: Partial<JsonQuestion<{ n: number }, number>> = {}) =>
    askJson(chat, { ...question, ...changes });
  return { chat, count, warnings: logger.warnings };
}
