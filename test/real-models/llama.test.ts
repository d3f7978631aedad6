import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, expect, it } from "vitest";
import { openaiTransport } from "../../src/models/openai.js";
import { roomIn } from "../../src/models/room.js";
import { inventionsIn } from "../../src/rules/grounding.js";
import { approveAmendment, retro } from "../../src/index.js";
import { chatOn } from "../models/ask.js";
import { recurring } from "../support/builders.js";
import { LOG_FILE } from "../support/lint-log.js";
import { PROJECT_ROOT } from "../support/process.js";
import { createRepo } from "../support/repo.js";

let baseUrl: string;

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

beforeAll(async () => {
  const port = await freePort();
  baseUrl = `http://127.0.0.1:${port}/v1`;
  const server = spawn(join(PROJECT_ROOT, ".ci/llama"), [String(port)], { stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  while (!(await fetch(`${baseUrl}/health`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null || server.signalCode) throw new Error(`llama-server ended:\n${log}`);
    await sleep(250);
  }
  return () => void server.kill("SIGKILL");
});

// With wrongly converted weights the model babbles, and the retro below would survive that too.
it("serves a model that makes sense", async () => {
  const messages = [{ role: "user", content: "What is the capital of France?" }];
  const body = JSON.stringify({ messages, max_tokens: 12 });
  const { choices } = await (await fetch(`${baseUrl}/chat/completions`, { method: "POST", body })).json();
  expect(choices[0].message.content).toContain("Paris");
});

it("learns the server's context window from its refusal of a long prompt", async () => {
  const { chat, count, warnings } = chatOn(openaiTransport({ baseUrl, timeoutSeconds: 60, env: {} }, "smollm2"));
  await count({ data: "Run the linter before pushing. ".repeat(2000) });
  expect([chat.room, chat.usage.calls, warnings]).toEqual([roomIn(2048), 1, []]);
});

it("completes a retro with valid proposals and real token counts", async () => {
  const log = recurring([
    ["dev", "lint"],
    ["ops", "migrate"],
  ]);
  const repo = createRepo({ "AGENTS.md": "# Agents\n\n- Keep commits small and focused.\n", [LOG_FILE]: log });
  const options = {
    dir: repo.dir,
    settings: { engine: "lexical" as const, modelTimeoutSeconds: 600, modelContextTokens: 2048, maxModelCalls: 1 },
    openai: { baseUrl, model: "smollm2" },
  };
  const { proposed, usage, engine, warnings, skipped } = await retro(options);
  console.info({ engine, usage, warnings, skipped, rules: proposed.map(({ proposedText }) => proposedText) });

  expect(usage?.calls).toBeGreaterThanOrEqual(1);
  expect(usage?.inputTokens).toBeGreaterThan(200);
  expect(usage?.outputTokens).toBeGreaterThan(10);
  // Its answer was either used, or set aside with a warning.
  expect(engine.includes("read by") || warnings.length > 0).toBe(true);
  for (const { id, proposedText } of proposed) {
    expect(proposedText).toMatch(/linter|migration/);
    expect(inventionsIn(proposedText, [log])).toEqual([]);
    await approveAmendment({ ...options, id });
    expect(repo.read("AGENTS.md")).toContain(proposedText);
  }
}, 660_000);
