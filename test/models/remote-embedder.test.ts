import { describe, expect, it, onTestFinished, vi } from "vitest";
import { retro } from "../../src/index.js";
import { remoteEmbedder } from "../../src/models/remote-embedder.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { failure, inTurn, raw, type Script, startModelServer, vectors } from "../support/model-server.js";
import { createRepo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";
import { KEY, reader } from "./support.js";

async function embedderWith(script: Script) {
  const { baseUrl, requests } = await startModelServer(script);
  return { embedder: remoteEmbedder({ baseUrl, timeoutSeconds: 30, env: {} }, "e"), requests };
}

const X = [2, 0];
const Y = [0, 3];
const ragged: Script = ({ body }) => vectors(body.input.map((_, at) => Array(2 + at).fill(1)));

describe("remote embeddings", () => {
  it("come as floats, in small batches, with no empty text", async () => {
    const { embedder, requests } = await embedderWith(({ body }) => vectors(body.input.map(() => X)));
    expect(await embedder.embed(Array(40).fill(""))).toEqual(Array(40).fill(Float32Array.of(1, 0)));
    expect(requests.map(({ body }) => body.input.filter(Boolean).length)).toEqual([32, 8]);
    expect(requests[0].body.encoding_format).toBe("float");
  });

  it.each([[[{ embedding: X }, { embedding: Y }]], [[{ index: 1, embedding: Y }, { embedding: X }]]])(
    "are put in order from %j",
    async (data) => {
      const { embedder } = await embedderWith(() => raw({ data }));
      expect(await embedder.embed(["x", "y"])).toEqual([Float32Array.of(1, 0), Float32Array.of(0, 1)]);
    },
  );

  it.each([
    ["1 vectors for 2 texts", vectors([X])],
    ["different sizes", vectors([X, [1, 2, 3]])],
    ["no direction", vectors([X, [0, 0]])],
    ["no direction", vectors([X, [1e300, 0]])],
    ["numbered", raw({ data: [X, Y].map((embedding) => ({ index: 1, embedding })) })],
    ["no vectors", raw({ data: [{ embedding: "AAAA" }] })],
    ["quota", failure(429, { type: "insufficient_quota" })],
  ])("are refused: %s", async (reason, reply) => {
    const { embedder } = await embedderWith(() => reply);
    await expect(embedder.embed(["x", "y"])).rejects.toThrow(reason);
  });

  it("may not change size between calls", async () => {
    const { embedder } = await embedderWith(inTurn(vectors([X]), vectors([[1, 2, 3]])));
    await embedder.embed(["x"]);
    await expect(embedder.embed(["y"])).rejects.toThrow("different sizes");
  });

  it.each([
    ["the chat server, with its key", false, undefined, `Bearer ${KEY}`],
    ["another server, with no key", true, undefined, undefined],
    ["another server, with its own key", true, "own-key", "Bearer own-key"],
  ])("of wrong sizes from %s, do not stop a retro", async (_, apart, embeddingsApiKey, authorization) => {
    vi.stubEnv("XDG_CACHE_HOME", tempDir());
    onTestFinished(() => void vi.unstubAllEnvs());
    const chat = await startModelServer((request, at) => (request.data ? reader() : ragged)(request, at));
    const server = apart ? await startModelServer(ragged) : chat;
    const result = await retro({
      dir: createRepo({ [LOG_FILE]: lintLog() }).dir,
      settings: { embeddings: { remoteModel: "e", remoteBaseUrl: apart ? server.baseUrl : undefined } },
      openai: { baseUrl: chat.baseUrl, apiKey: KEY, embeddingsApiKey },
    });
    expect(result.proposed).toMatchObject([{ engine: expect.stringMatching(/^lexical/) }]);
    expect(result.warnings.join()).toContain("different sizes");
    expect(server.requests.find(({ path }) => path === "/v1/embeddings")!.headers.authorization).toBe(authorization);
  });
});
