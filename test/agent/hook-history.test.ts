import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { lessonsForPrompt, prepareHook } from "../../src/commands/hook.js";
import { runAlone } from "../../src/files/background.js";
import { runCli } from "../support/cli.js";
import { LOG_FILE } from "../support/lint-log.js";
import { createRepo, type Repo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";
import { LOGS, MIGRATION_TASK, MIGRATIONS } from "./support.js";

const ENTRIES = LOGS[LOG_FILE].trim().split("\n");
/** The first entry is the one on migrations. */
const logOf = (from: number, to: number) => ({
  "agents/state/rotation.json": `{"history": [${ENTRIES.slice(from, to).join(",\n")}]}`,
});

function hookIn({ dir }: Repo) {
  const env = { ...process.env, PLAYBOOK_REFINE_CACHE: tempDir() };
  const ask = async () => {
    const [trace, deferHistory] = [join(tempDir(), "trace"), vi.fn(async () => {})];
    const lessons = await lessonsForPrompt(MIGRATION_TASK, { dir, env: { ...env, GIT_TRACE: trace }, deferHistory });
    expect(readFileSync(trace, "utf8")).not.toMatch(/built-in: git (log|rev-list|cat-file)/);
    return { knows: lessons.some(({ text }) => text === MIGRATIONS), defers: deferHistory.mock.calls.length > 0 };
  };
  return { ask, prepare: () => prepareHook({ dir, env }) };
}

it("answers from the files and the index, and leaves every unread commit to the background", async () => {
  const repo = createRepo(logOf(0, 3));
  const { ask, prepare } = hookIn(repo);
  expect(await ask()).toEqual({ knows: true, defers: true });
  repo.commit(logOf(1, 4));
  expect(await ask()).toEqual({ knows: false, defers: true });
  await prepare();
  expect(await ask()).toEqual({ knows: true, defers: false });
  repo.commit({ "a.txt": "" });
  expect(await ask()).toEqual({ knows: true, defers: true });
  repo.commit(logOf(2, 5));
  expect(await ask()).toEqual({ knows: true, defers: true });
  await prepare();
  repo.write(logOf(3, 6));
  expect(await ask()).toEqual({ knows: true, defers: false });
});

it("says nothing that an unread commit took back, or that only another branch had", async () => {
  const repo = createRepo({ "a.txt": "" });
  const { ask, prepare } = hookIn(repo);
  repo.commit(logOf(0, 3));
  await prepare();
  repo.git("revert", "--no-edit", "HEAD");
  expect((await ask()).knows).toBe(false);

  repo.git("switch", "-qc", "side");
  repo.commit(logOf(0, 3));
  repo.commit(logOf(1, 4));
  await prepare();
  expect((await ask()).knows).toBe(true);
  repo.git("switch", "-q", "main");
  expect((await ask()).knows).toBe(false);
});

it("starts the background itself, and then knows what only history holds", async () => {
  const repo = createRepo(logOf(0, 3));
  repo.commit(logOf(1, 4));
  const env = { PLAYBOOK_REFINE_CACHE: tempDir() };
  const stdin = JSON.stringify({ hook_event_name: "UserPromptSubmit", prompt: MIGRATION_TASK });
  const said = async () => (await runCli(["hook"], { cwd: repo.dir, env, stdin })).stdout;
  expect(await said()).toBe("");
  await expect.poll(said, { timeout: 25_000 }).toContain(MIGRATIONS);
});

it("runs one at a time, and takes over from a process that has ended", async () => {
  const lock = join(tempDir(), "locks", "history");
  const done: string[] = [];
  const run = (name: string, meanwhile?: () => Promise<void>) =>
    runAlone(lock, async () => {
      done.push(name);
      await meanwhile?.();
    });
  await run("first", () => run("at once"));
  await expect(run("failing", () => Promise.reject(new Error("No")))).rejects.toThrow("No");
  expect(existsSync(lock)).toBe(false);
  writeFileSync(lock, String(spawnSync(process.execPath, ["--version"]).pid));
  await run("after a crash");
  expect(done).toEqual(["first", "failing", "after a crash"]);
});
