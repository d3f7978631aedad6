import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, it, onTestFinished } from "vitest";
import { lessonIn, PLAYBOOK, RULE } from "../models/support.js";
import { jsonl } from "../support/builders.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { PRODUCT_ENV, PROJECT_ROOT } from "../support/process.js";
import { createRepo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";
import { connect, LOGS, MIGRATION_TASK, MIGRATIONS, readTask } from "./support.js";

describe("the MCP server", () => {
  it("guides, records, sees what is new, outlives bad calls, and loses none of twenty at once", async () => {
    const repo = createRepo(LOGS);
    const { client, call, refusal } = await connect(repo.dir, undefined, { versionNegotiation: { mode: "auto" } });
    expect(client.getNegotiatedProtocolVersion()).toMatch(/^2026/);
    const names = (await client.listTools()).tools.map(({ name }) => name);
    expect(names.sort()).toEqual([
      "amendments",
      "audit",
      "check",
      "guide",
      "patterns",
      "reflect",
      "retro_answer",
      "retro_read",
    ]);

    for (const [name, args, fix] of [
      ["reflect", { role: "dev" }, 'Give "worked", "improve" or "lesson"'],
      ["reflect", { role: "dev", lessons: "x" }, '"lessons"'],
      ["reflect", { role: "dev", lesson: "x", outcome: "fine" }, "partial"],
      ["reflect", { feedback: "-", feature: "cart" }, "as JSON"],
      ["reflect", { role: " ", lesson: "x" }, 'For example: {"role":"dev",'],
      ["reflect", { lesson: "x" }, 'needs "role"'],
      ["reflect", { passed: true }, 'or give "feature"'],
      ["reflect", { task: {} }, "A valid example"],
      ["guide", { task: 7 }, "expected string"],
      ["amendments", { id: "amend-1" }, "no amendment amend-1"],
      ["retro_answer", { id: "x", answer: {} }, "Call retro_read"],
    ] as const)
      expect(await refusal(name, args)).toContain(fix);
    expect(repo.status()).toBe("");

    expect(await call("guide", { task: MIGRATION_TASK, role: "dev" })).toContain(MIGRATIONS);
    const task = "Rotate the webhook signing keys";
    expect(await call("guide", { task })).toMatch(/^No lesson/);
    const lesson = "Rotate webhook signing keys one region at a time.";
    repo.write({ [LOG_FILE]: LOGS[LOG_FILE] + jsonl([["ops", { lessonLearned: lesson }]], 7) });
    expect(await call("guide", { task })).toContain(lesson);

    const feedback = [{ source: "reviewer", critique: "No error handling for timeouts", severity: "blocking" }];
    const record = { taskId: "t1", query: "Plan a trip", success: true, durationMs: 9, agents: [] };
    const notes = Array.from({ length: 17 }, (_, at) => `Check gauge${at} before a release.`);
    const [retry, reflected, guided] = await Promise.all([
      call("reflect", { feedback, feature: "cart" }),
      call("reflect", { task: record }),
      call("guide", { task: MIGRATION_TASK }),
      ...notes.map((note) => call("reflect", { role: "dev", outcome: "partial", lesson: note })),
    ]);
    expect([retry, reflected, guided].join()).toMatch(/Retry Guidance: cart[^]*Task t1 succeeded[^]*down step/);
    expect(repo.read(LOG_FILE).trim().split("\n")).toHaveLength(7 + 19);
    for (const note of notes) expect(repo.read(LOG_FILE)).toContain(note);
  });

  it("serves a client that sends initialize, passes over a line that is no JSON, and ends with its input", async () => {
    const env = { ...PRODUCT_ENV, PATH: process.env.PATH, HOME: tempDir(), CLAUDE_PROJECT_DIR: createRepo(LOGS).dir };
    const server = spawn(process.execPath, [join(PROJECT_ROOT, "dist/cli.js"), "mcp"], { cwd: tempDir(), env });
    onTestFinished(() => void server.kill());
    const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
    const send = (message: object) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    const next = async () => JSON.parse((await lines.next()).value);

    const hello = { protocolVersion: "2024-11-05", capabilities: {}, clientInfo: { name: "old", version: "1" } };
    send({ id: 1, method: "initialize", params: hello });
    expect((await next()).result.protocolVersion).toBe("2024-11-05");
    send({ method: "notifications/initialized" });
    server.stdin.write("{ not json\n");
    send({ id: 2, method: "tools/call", params: { name: "guide", arguments: { task: MIGRATION_TASK } } });
    expect((await next()).result.content[0].text).toContain(MIGRATIONS);
    server.stdin.end();
    expect(await once(server, "exit")).toEqual([0, null]);
  });

  it("runs a retro with the agent as the model, in parts, while the log grows", async () => {
    const filler = Array.from({ length: 30 }, (_, at) => [
      "dev",
      { lessonLearned: `Note ${at}: ${`word${at}x `.repeat(90)}` },
    ]);
    const log = jsonl(filler, 6) + lintLog();
    const repo = createRepo({ "AGENTS.md": PLAYBOOK, [LOG_FILE]: log });
    const { call, refusal } = await connect(repo.dir);

    const first = await call("retro_read");
    expect(await refusal("retro_answer", { id: /"(\w+)"/.exec(first)![1], answer: {} })).toContain("with part 2");
    const { id, parts, data } = await readTask(call, first);
    for (const part of parts) expect(Buffer.byteLength(part)).toBeLessThan(17_000);
    expect(data.episodes).toHaveLength(35);
    expect(await refusal("retro_read", { part: 9 })).toContain(`The last is part ${parts.length}`);
    expect(await refusal("retro_answer", { id: "other", answer: {} })).toContain(id);
    expect(await refusal("retro_answer", { id, answer: "Done!" })).toContain("still open");
    const unreal = { lessons: [lessonIn(data, { notes: [900] })] };
    expect(await refusal("retro_answer", { id, answer: unreal })).toContain("real entries");
    expect(repo.status()).toBe("");

    repo.write({ [LOG_FILE]: jsonl([["dev", { lessonLearned: "Pin the base image." }]], 0) + log });
    const invented = lessonIn(data, { rule: "Run `make deploy` for every note." }, /^Note [123]:/);
    repo.write({ "AGENTS.md": PLAYBOOK.replace("# Agents", "# Agents\n\n- Name branches after tickets.") });
    const again = await readTask(
      call,
      await call("retro_answer", { id, answer: { lessons: [lessonIn(data), invented] } }),
    );
    expect(again.data.failed).toMatchObject([
      { notes: invented.notes, problem: expect.stringContaining("make deploy") },
    ]);
    repo.write({ "AGENTS.md": PLAYBOOK });
    const rare = lessonIn(data, { notes: invented.notes.slice(1), rule: "Number each note." });
    const outcome = await call("retro_answer", { id: again.id, answer: { lessons: [invented, rare] } });
    expect(outcome).toContain(RULE);
    expect(outcome).toMatch(/failed-checks: the rule from the coding agent names "make deploy"/);
    expect(outcome).toContain("Number each note. (it cites 2 episodes");
    const { pending } = repo.readJson(STATE_FILE);
    expect(pending).toMatchObject([{ proposedText: RULE, engine: "lexical, read by the coding agent" }]);
    expect(repo.read("AGENTS.md")).toBe(PLAYBOOK);

    expect(await call("amendments")).toContain(`${pending[0].id} (pending, AGENTS.md)`);
    expect(await call("amendments", { id: pending[0].id })).toContain(`+ - ${RULE}`);
    const [patternId] = /pat-\w+(?=.*linter)/.exec(await call("patterns"))!;
    expect(await call("patterns", { id: patternId })).toContain(`${LOG_FILE}:`);
  });
});
