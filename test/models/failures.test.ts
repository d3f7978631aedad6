import { describe, expect, it } from "vitest";
import { completion, failure, lateFailure, raw, silence, stalledBody } from "../support/model-server.js";
import { DRAFT, KEY, reader, retroWith, RULE } from "./support.js";

describe("a retro whose model fails", () => {
  it.each([
    ["a rate limit", failure(429, { code: "rate_limit_exceeded" }), 3, "429"],
    ["a rate limit of an hour", failure(429, {}, "3600"), 1, "429"],
    ["a spent quota", failure(429, { type: "insufficient_quota" }), 1, "the quota is spent"],
    ["a spent balance", failure(429, { code: "credit_balance_exhausted" }), 1, "the quota is spent"],
    ["a wrong key", failure(401, { message: `Incorrect key ${KEY}` }), 1, "valid key"],
    ["an unknown model", failure(404), 1, "check the model's name"],
    ["an error that quotes the key", failure(400, { message: `Bad ${KEY}` }), 1, "Bad [redacted]"],
    ["a dropped connection", (response) => response.destroy(), 3, "no usable answer"],
    ["a refusal", completion({ content: null, refusal: "No." }), 1, "refused"],
    ["a content filter", completion({ content: "" }, "content_filter"), 1, "refused"],
    ["an answer that is cut off", completion({ content: '{"lessons": [[1,' }, "length"), 1, "cut off"],
    ["cut-off JSON that claims to be whole", '{"lessons": [[1,', 1, "not the JSON"],
    ["an empty answer", " ", 1, "empty"],
    ["an outage in a 200", lateFailure({ code: 502, message: "The provider is down" }), 3, "502 The provider is down"],
    ["a spent quota in a 200", lateFailure({ type: "insufficient_quota", message: "No" }), 1, "the quota is spent"],
    ["a bare error in a 200", lateFailure(`No model for ${KEY}`), 1, "No model for [redacted]"],
    ["an error in a choice", raw({ choices: [{ error: { code: "429", message: "Busy" } }] }), 3, "429 Busy"],
    ["something that is no completion", raw(null), 1, "no chat completion"],
  ])("completes after %s", async (_, reply, calls, warning) => {
    const run = await retroWith(() => reply);
    expect(run.proposed).toMatchObject([{ proposedText: expect.stringMatching(DRAFT), engine: "lexical" }]);
    expect([run.engine, run.usage?.calls, run.requests.length]).toEqual(["lexical", calls, calls]);
    expect(run.warned).toContain(warning);
    expect(run.warned).not.toContain(KEY);
  });

  it.each([
    ["no headers", silence],
    ["no body", stalledBody],
  ])("completes after waiting in vain with %s", async (_, reply) => {
    const run = await retroWith(() => reply, { settings: { modelTimeoutSeconds: 0.5 } });
    expect(run).toMatchObject({ proposed: [{ engine: "lexical" }], usage: { calls: 1 } });
    expect(run.warned).toContain("no answer in 0.5 s");
  });

  it("needs no fallback for an answer in parts, with reasoning among them", async () => {
    const run = await retroWith((request, index) => {
      const answer = JSON.stringify(reader()(request, index));
      const thinking = { type: "thinking", thinking: [{ type: "text", text: '{"lessons": []}' }] };
      const texts = [answer.slice(0, 5), answer.slice(5)].map((text) => ({ type: "text", text }));
      return completion({ content: [thinking, ...texts] });
    });
    expect(run).toMatchObject({ warnings: [], proposed: [{ proposedText: RULE }] });
  });

  it("gets past a short rate limit", async () => {
    const run = await retroWith((request, index) => (index ? reader()(request, index) : failure(429)));
    expect(run).toMatchObject({ warnings: [], usage: { calls: 2, inputTokens: 100 } });
  });
});
