import { describe, expect, it } from "vitest";
import type { ChatOptions } from "../../src/models/chat.js";
import { memoryIn } from "../../src/models/memory.js";
import { openaiTransport } from "../../src/models/openai.js";
import {
  completion,
  failure,
  inTurn,
  lateFailure,
  raw,
  type Reply,
  startModelServer,
  withWindow,
} from "../support/model-server.js";
import { tempDir } from "../support/temp.js";
import { chatOn } from "./ask.js";

async function serverWith(...replies: Reply[]) {
  const { baseUrl, requests } = await startModelServer(inTurn(...replies));
  const newRun = (options: Partial<ChatOptions> = {}) =>
    chatOn(openaiTransport({ baseUrl, timeoutSeconds: 30, env: {} }, "m", options.contextTokens), options);
  return { ...newRun(), newRun, limits: () => requests.map(({ body }) => body.max_tokens) };
}

/** Data of this many characters, as JSON. */
const sized = (length: number) => ({ data: "run the linter ".repeat(length).slice(0, length - 2) });
const refusal = (message: string, status = 400) => failure(status, { message });
const counting = (input: number, output = 5, finish = "stop") =>
  raw({
    choices: [{ message: { content: '{"n": 2}' }, finish_reason: finish }],
    usage: { prompt_tokens: input, completion_tokens: output },
  });

describe("the room for a question", () => {
  it("follows from the context window, with the limit on the answer", async () => {
    const { chat, newRun, limits } = await serverWith({ n: 2 });
    const small = newRun({ contextTokens: 8192 });
    expect([chat.room, small.chat.room]).toEqual([120_000, 15_432]);
    await small.count(sized(small.chat.room));
    expect(limits()[0]).toBeGreaterThanOrEqual(2048);
    expect(limits()[0]).toBeLessThan(8192 - 15_432 / 3);
  });

  it.each([
    ["OpenAI", refusal("This model's maximum context length is 8192 tokens. Your messages have 15000."), 15_432],
    ["llama.cpp", refusal("request (15000 tokens) exceeds the available context size (4096 tokens)"), 6216],
    ["Anthropic", refusal("prompt is too long: 15000 tokens > 8192 maximum"), 15_432],
    ["a bare code", failure(400, { code: "context_length_exceeded" }), 30_000],
    ["a gateway, in a 200", lateFailure({ code: 400, message: "The context length is 8192 tokens" }), 15_432],
    ["a proxy", failure(413), 30_000],
    ["a limit on tokens a minute", refusal("Request too large for m on tokens per min", 429), 30_000],
    ["Ollama, which truncates", counting(4096), 6216],
    ["a server that keeps half its window", counting(2050), 2000],
    ["an answer that is cut off", completion({ content: '{"n"' }, "length"), 30_000],
  ])("shrinks without a warning for %s", async (_, reply, room) => {
    const { chat, count, warnings } = await serverWith(reply);
    expect([await count(sized(60_000)), chat.room, chat.usage.calls, warnings]).toEqual([undefined, room, 1, []]);
  });

  it.each([100, 14_000])("stays when a server counts %i tokens", async (tokens) => {
    const { chat, count } = await serverWith(counting(tokens));
    expect([await count(sized(60_000)), chat.room]).toEqual([2, 120_000]);
  });

  /** Asks a server with this window a question of exactly so many tokens. */
  async function askingWith(tokens: number, window: number) {
    const { baseUrl, requests } = await startModelServer(withWindow(window, '{"n": 2}'));
    const newRun = () => chatOn(openaiTransport({ baseUrl, timeoutSeconds: 30, env: {} }, "m"));
    await newRun().count(sized(100));
    const overhead = requests[0].body.messages.map(({ content }) => content).join("").length - 100;
    const { chat, count, warnings } = newRun();
    return { answer: await count(sized(4 * tokens - overhead)), room: chat.room, calls: chat.usage.calls, warnings };
  }

  it.each([4095, 4096])("stays for a prompt that really has %i tokens", async (tokens) => {
    expect(await askingWith(tokens, 32_768)).toEqual({ answer: 2, room: 120_000, calls: 2, warnings: [] });
  });

  it("shrinks for a prompt that lost only a few tokens", async () => {
    expect(await askingWith(4110, 4096)).toEqual({ answer: undefined, room: 6216, calls: 2, warnings: [] });
  });

  it("stays when a model runs on after a short question", async () => {
    const { chat, count, warnings } = await serverWith(counting(1500, 32_000, "length"));
    expect([await count(sized(5000)), chat.room]).toEqual([undefined, 120_000]);
    expect(warnings).toEqual([expect.stringContaining("cut off")]);
  });

  it("shrinks once for questions that fail together", async () => {
    const { chat, count } = await serverWith(failure(413));
    await Promise.all([120_000, 119_998].map((size) => count(sized(size))));
    expect(chat.room).toBe(59_999);
  });

  it("shrinks to a floor, and only then warns", async () => {
    const { chat, count, warnings } = await serverWith(failure(413));
    while (!warnings.length) await count(sized(chat.room));
    expect([chat.room, chat.usage.calls]).toEqual([2000, 7]);
    expect(warnings).toEqual([expect.stringContaining("modelContextTokens")]);
  });

  it("is remembered until the setting changes", async () => {
    const { newRun } = await serverWith(failure(413));
    const memory = memoryIn(tempDir());
    await newRun({ memory }).count(sized(60_000));
    expect([newRun({ memory }).chat.room, newRun({ memory, contextTokens: 32_000 }).chat.room]).toEqual([
      30_000, 69_000,
    ]);
  });
});

describe("the limit on an answer", () => {
  it.each([
    ["max_tokens is too large: 32000. This model supports at most 16384 completion tokens.", 16_384],
    ["Invalid max_tokens value, the valid range of max_tokens is [1, 8192]", 8192],
    ["max_tokens is too high for model-2024", 4096],
  ])("is lowered for the run after: %s", async (message, limit) => {
    const { chat, count, limits, warnings } = await serverWith(refusal(message), { n: 2 });
    expect([await count(), await count({ data: "c" }), chat.room, warnings]).toEqual([2, 2, 120_000, []]);
    expect(limits()).toEqual([32_000, limit, limit]);
  });

  it("is fitted to a window that holds the prompt", async () => {
    const message = "This model's maximum context length is 8192 tokens. However, you requested 33500 tokens.";
    const { chat, count, limits } = await serverWith(refusal(message), { n: 2 });
    expect([await count(sized(6000)), chat.room]).toEqual([2, 120_000]);
    expect(limits()[1]).toBeLessThan(8192 - 2000);
  });

  it("is not lowered without end", async () => {
    const { count, limits, warnings } = await serverWith(refusal("max_tokens is wrong"));
    expect([await count(), limits(), warnings.length]).toEqual([undefined, [32_000, 4096], 1]);
  });
});
