import { readdirSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { detect, explainLog, listAmendments, reflect, reflections, replay, review } from "../../src/index.js";
import { LOGS, MIGRATION_TASK, MIGRATIONS } from "../agent/support.js";
import { runCli } from "../support/cli.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { createRepo, git } from "../support/repo.js";
import { tempDir } from "../support/temp.js";

const NOTE = { role: "dev", lesson: "Pin the base image." };

it("a damaged state stops only the commands that need it", async () => {
  const { dir } = createRepo({ [LOG_FILE]: lintLog(), [STATE_FILE]: "{" });
  await expect(listAmendments({ dir })).rejects.toThrow("is damaged");
  expect((await reflections({ dir })).reflections).toHaveLength(5);
  expect((await explainLog({ dir, file: LOG_FILE })).entries).toBe(5);
  expect((await replay({ dir })).reflections).toBe(5);
  expect(await reflect({ dir, ...NOTE })).toMatchObject({ file: LOG_FILE, line: 6 });
});

it.for([
  [{ openai: { baseUrl: "localhost" } }, "is no URL"],
  [{ copilot: true, modelCommand: "cat" }, "both given"],
] as const)("a fault in a model's set-up stops only the commands that use one: %j", async ([model, cause]) => {
  const options = { dir: createRepo({ [LOG_FILE]: lintLog() }).dir, ...model };
  await expect(detect(options)).rejects.toThrow(cause);
  expect((await review(options)).reflections).toBe(5);
  expect(await reflect({ ...options, ...NOTE })).toMatchObject({ line: 6 });
});

it("the library goes by the process's variables, as they are at each call", async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  const { dir } = createRepo({ [LOG_FILE]: lintLog() });
  for (const cache of [tempDir(), tempDir()]) {
    vi.stubEnv("PLAYBOOK_REFINE_CACHE", cache);
    await detect({ dir });
    expect(readdirSync(cache)).toEqual(["history"]);
  }
  vi.stubEnv("PLAYBOOK_REFINE_ENGINE", "fast");
  await expect(detect({ dir })).rejects.toThrow('PLAYBOOK_REFINE_ENGINE is "fast"');
});

it("in a partial clone the hook fetches nothing, where another command does", async () => {
  const origin = createRepo({ [LOG_FILE]: lintLog() });
  origin.write(LOGS);
  origin.commit();
  origin.git("config", "uploadpack.allowFilter", "true");
  const cwd = tempDir();
  git(cwd, ["clone", "--quiet", "--filter=blob:none", `file://${origin.dir}`, "."]);
  const missing = () => git(cwd, ["rev-list", "--objects", "--missing=print", "HEAD"]).match(/^\?/gm)?.length ?? 0;
  const env = { PLAYBOOK_REFINE_CACHE: tempDir() };

  const stdin = JSON.stringify({ hook_event_name: "UserPromptSubmit", prompt: MIGRATION_TASK, cwd });
  expect((await runCli(["hook"], { env, stdin })).stdout).toContain(MIGRATIONS);
  expect(missing()).toBe(1);
  await runCli(["reflections"], { env, cwd });
  expect(missing()).toBe(0);
});
