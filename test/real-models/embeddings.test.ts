import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { modelSource } from "../../src/models/weights.js";
import { jsonl } from "../support/builders.js";
import { runCli } from "../support/cli.js";
import { WITH_MODEL } from "../support/fetch-model.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";

const { recurring, single } = JSON.parse(
  readFileSync(new URL("../fixtures/paraphrases.json", import.meta.url), "utf8"),
);
const logOf = (texts) => ({ [LOG_FILE]: jsonl(texts.map((lessonLearned) => ["dev", { lessonLearned }])) });
const cli = (repo, args, env = {}) => runCli(["-C", repo.dir, "--json", ...args], { env: { ...WITH_MODEL, ...env } });
const weights = () => modelSource({}, ".", WITH_MODEL, { warn() {}, progress() {} }).load();

async function startHub(tamper = false) {
  const { graph, tokenizer } = await weights();
  const requests: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    requests.push(url);
    response.end(url.endsWith(".onnx") ? graph.subarray(tamper ? 1 : 0) : tokenizer);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  onTestFinished(() => void server.close());
  return {
    requests,
    env: { HF_ENDPOINT: `http://127.0.0.1:${(server.address() as any).port}`, PLAYBOOK_REFINE_CACHE: tempDir() },
  };
}

describe("grouping with the real model, from the bundle", () => {
  it("finds a lesson whose wordings share almost no word, which the lexical engine misses", async () => {
    const repo = createRepo(logOf([...recurring[4], ...single]));
    expect((await cli(repo, ["detect"])).json).toMatchObject({
      engine: expect.stringContaining("MiniLM"),
      patterns: [{ cycles: [1, 2, 3] }],
    });
    expect((await cli(repo, ["detect"], { PLAYBOOK_REFINE_ENGINE: "lexical" })).json.patterns).toEqual([]);
  });

  it("keeps apart rules that only share a frame, and always from never", async () => {
    const frames = ["linter", "tests", "formatter", "build"].map((what) => `Run the ${what} before pushing.`);
    expect((await cli(createRepo(logOf(frames)), ["detect"])).json.patterns).toEqual([]);
    const both = ["Always", "Never"].flatMap((word) =>
      ["", " here", " in this project"].map((end) => `${word} squash commits on merge${end}.`),
    );
    expect((await cli(createRepo(logOf(both)), ["detect"])).json.patterns.map(({ cycles }) => cycles).sort()).toEqual([
      [1, 2, 3],
      [4, 5, 6],
    ]);
  });

  it("groups Japanese by its characters", async () => {
    const texts = [
      "プッシュする前に必ずリンターを実行する。",
      "金額は整数で保存する。",
      "プッシュ前にリンターを実行すること。",
      "画像は圧縮してから置く。",
      "リンターを実行してからプッシュする。",
      "会議は短くする。",
    ];
    expect((await cli(createRepo(logOf(texts)), ["detect"])).json.patterns).toMatchObject([{ cycles: [1, 3, 5] }]);
  });

  it("knows a hand-written rule in other words, and a rejected one under another engine", async () => {
    const covered = createRepo({
      [LOG_FILE]: lintLog(),
      "AGENTS.md": "- Always run `npm run lint` locally before pushing any branch.\n",
    });
    expect((await cli(covered, ["retro"])).json.skipped).toMatchObject([
      { reason: "similar", detail: expect.stringContaining("AGENTS.md:1") },
    ]);
    const repo = createRepo({ [LOG_FILE]: lintLog() });
    const [{ id }] = (await cli(repo, ["retro"], { PLAYBOOK_REFINE_ENGINE: "lexical" })).json.proposed;
    await cli(repo, ["amendments", "reject", id, "--reason", "No"]);
    expect((await cli(repo, ["retro"])).json.skipped).toMatchObject([{ reason: "cooldown" }]);
  });
});

describe("the weights", () => {
  it("are fetched once, and a damaged cache of vectors is passed over", async () => {
    const { requests, env } = await startHub();
    const repo = createRepo({ [LOG_FILE]: lintLog() });
    const cold = (await cli(repo, ["detect"], env)).json;
    const vectors = join(env.PLAYBOOK_REFINE_CACHE, "vectors");
    expect((await cli(repo, ["detect"], env)).json).toEqual(cold);
    for (const file of readdirSync(vectors, { recursive: true }) as string[])
      if (file.endsWith(".bin")) writeFileSync(join(vectors, file), "junk");
    expect((await cli(repo, ["detect"], env)).json).toEqual(cold);
    expect([cold.engine, requests.length, repo.status()]).toEqual([expect.stringContaining("embeddings"), 2, ""]);
  });

  it("can come from a folder", async () => {
    const { graph, tokenizer } = await weights();
    const files = {
      "m/onnx/model_quantized.onnx": graph,
      "m/tokenizer.json": tokenizer,
      ".github/playbook-refine.yml": "embeddings: { folder: m }",
    };
    const repo = createRepo({ [LOG_FILE]: lintLog() });
    repo.write(files);
    expect((await cli(repo, ["detect"], { PLAYBOOK_REFINE_CACHE: tempDir() })).json.engine).toContain("embeddings");
  });

  it("are refused if their checksum is wrong, and the run falls back and says so", async () => {
    const { env } = await startHub(true);
    const { json, stderr } = await cli(createRepo({ [LOG_FILE]: lintLog() }), ["retro"], env);
    expect([json.engine, json.proposed.length, stderr]).toEqual([
      "lexical",
      1,
      expect.stringMatching(/Falling back.*SHA-256/),
    ]);
  });
});
