import { describe, expect, it } from "vitest";
import { z } from "zod";
import { silentLogger } from "../../src/domain/logger.js";
import { openChat } from "../../src/models/chat.js";
import { dialectOf } from "../../src/models/dialect.js";
import { askJson } from "../../src/models/json.js";
import { openaiTransport } from "../../src/models/openai.js";
import { failure, inTurn, type Reply, startModelServer } from "../support/model-server.js";

async function chatWith(...replies: Reply[]) {
  const { baseUrl, requests } = await startModelServer(inTurn(...replies));
  const server = { baseUrl, timeoutSeconds: 30, env: {} };
  return { chat: openChat({ transport: openaiTransport(server, "m"), maxCalls: 3, logger: silentLogger }), requests };
}

const question = { instructions: "Count.", data: "a b", shape: z.object({ n: z.int() }), accept: ({ n }) => n };

describe("chat", () => {
  it("asks a question once, with no temperature and no made-up key", async () => {
    const { chat, requests } = await chatWith({ n: 2 });
    expect([await askJson(chat, question), await askJson(chat, question)]).toEqual([2, 2]);
    expect(requests.map(({ body }) => Object.keys(body))).toEqual([
      ["model", "messages", "max_tokens", "response_format"],
    ]);
    expect(requests[0].headers.authorization).toBeUndefined();
  });

  it("finds JSON behind reasoning and in a fence", async () => {
    const { chat } = await chatWith('<think>{"n": 1}?</think>Here:\n```json\n{"n": 2}\n```');
    expect(await askJson(chat, question)).toBe(2);
  });

  it("asks again after a malformed answer, as often as it may", async () => {
    const { chat } = await chatWith("two", "2.0", { n: 2 });
    expect(await askJson(chat, { ...question, retries: 1 })).toBeUndefined();
    expect(await askJson(chat, { ...question, retries: 2 })).toBe(2);
    expect(chat.usage.calls).toBe(3);
  });

  it("counts retries against the cap, even for questions asked at once", async () => {
    const { chat, requests } = await chatWith(failure(500));
    await Promise.all([1, 2].map((data) => askJson(chat, { ...question, data })));
    expect(requests).toHaveLength(3);
  });

  it("drops what the server says it does not take", async () => {
    const { chat, requests } = await chatWith(
      failure(400, { message: "'max_tokens' is not supported. Use 'max_completion_tokens' instead." }),
      failure(400, { message: "Unknown field response_format" }),
      { n: 2 },
    );
    expect(await askJson(chat, question)).toBe(2);
    expect(Object.keys(requests[2].body)).toEqual(["model", "messages", "max_completion_tokens"]);
  });

  it.each([
    ["https://api.openai.com/v1", "max_completion_tokens"],
    ["https://team.openai.azure.com/openai/v1/", "max_completion_tokens"],
    ["http://localhost:11434/v1", "max_tokens"],
  ])("limits the answers of %s by %s", (url, limit) => {
    expect(dialectOf(url).limit).toBe(limit);
  });
});
