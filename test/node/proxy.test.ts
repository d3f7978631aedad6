import { createServer } from "node:http";
import { describe, expect, it } from "vitest";
import { silentLogger } from "../../src/domain/logger.js";
import { modelSource } from "../../src/models/weights.js";
import { reader } from "../models/support.js";
import { WITH_MODEL } from "../support/fetch-model.js";
import { REPOSITORY, startGitHub } from "../support/github/index.js";
import { LOG_FILE, lintLog } from "../support/lint-log.js";
import { startModelServer, vectors } from "../support/model-server.js";
import { behindProxy, listen, startProxy } from "../support/proxy.js";
import { createRepo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";
import { cliOn } from "./support.js";

describe.each([20, 22, 24])("behind a proxy, on Node %d", (major) => {
  it("reaches GitHub and a chat model by HTTPS, and embeddings by HTTP", async () => {
    const chat = await startModelServer(reader());
    const embeddings = await startModelServer(({ body }) => vectors(body.input.map(() => [1, 2])));
    const settings = `embeddings: { remoteModel: e, remoteBaseUrl: "${behindProxy(embeddings.baseUrl, "http")}" }`;
    const github = await startGitHub({ files: { [LOG_FILE]: lintLog(), ".github/playbook-refine.yml": settings } });
    const { stdout, stderr } = await cliOn(major, (await github.checkout()).dir, ["--repo", REPOSITORY, "retro"], {
      ...(await startProxy()),
      GITHUB_API_URL: behindProxy(github.env.GITHUB_API_URL),
      GITHUB_TOKEN: github.token,
      OPENAI_BASE_URL: behindProxy(chat.baseUrl),
    });
    expect(JSON.parse(stdout), stderr).toMatchObject({
      engine: expect.stringMatching(/^embeddings \(e\), read by/),
      proposed: [{ prNumber: 1 }],
      warnings: [],
    });
  });

  it("downloads the model, from a hub that redirects to a host which needs no proxy", async () => {
    const { graph, tokenizer } = await modelSource({}, ".", WITH_MODEL, silentLogger).load();
    const store = await listen(
      createServer(({ url }, response) => response.end(/onnx/.test(url!) ? graph : tokenizer)),
    );
    const hub = await listen(createServer(({ url }, reply) => reply.writeHead(302, { location: store + url }).end()));
    const { stdout, stderr } = await cliOn(major, createRepo({ [LOG_FILE]: lintLog() }).dir, ["detect"], {
      ...(await startProxy()),
      HF_ENDPOINT: behindProxy(hub),
      PLAYBOOK_REFINE_ENGINE: "auto",
      PLAYBOOK_REFINE_CACHE: tempDir(),
    });
    expect(JSON.parse(stdout).engine, stderr).toContain("embeddings");
  });
});
