import { describe, expect, it } from "vitest";
import * as api from "../../src/index.js";
import { runCli } from "../support/cli.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { createRepo, Repo } from "../support/repo.js";
import { FEEDBACK, NOTE, PLAYBOOK, TASK, withProposal } from "./support.js";

const LESSONS = "# Lessons\n\n- Always restart the dev server after changing the config.\n";
const REFLECT = ["reflect", "--role", NOTE.role, "--lesson", NOTE.lesson];

describe("from a subfolder", () => {
  it("commands find the repository's logs, state and settings", async () => {
    const { repo, id } = await withProposal({ "src/AGENTS.md": PLAYBOOK });
    const dir = repo.path("src");
    expect((await api.reflections({ dir })).reflections).toHaveLength(5);
    await api.approveAmendment({ dir, id });
    await api.init({ dir });
    expect(repo.read("AGENTS.md")).toContain(id);
    expect(repo.status()).not.toContain("src/");
    repo.write({ ".github/playbook-refine.yml": "nonsense: 1" });
    await expect(api.guide({ dir })).rejects.toThrow(/Bad settings/);
  });

  it("reflect records at the root, though the package has instructions and lessons", async () => {
    const repo = createRepo({ "api/AGENTS.md": PLAYBOOK, "api/tasks/lessons.md": LESSONS });
    await runCli(REFLECT, { cwd: repo.path("api") });
    expect([repo.exists(LOG_FILE), repo.exists(`api/${LOG_FILE}`)]).toEqual([true, false]);
  });

  it("paths that the user gives start where the user stands", async () => {
    const repo = createRepo({
      "api/feedback.json": JSON.stringify(FEEDBACK),
      "api/task.json": JSON.stringify(TASK),
      "api/own.yml": "nonsense: 1",
      "feedback.json": "broken",
      "own.yml": "",
    });
    const run = (...args: string[]) => runCli(args, { cwd: repo.path("api") });
    expect((await run("reflect", "--feedback", "feedback.json")).code).toBe(0);
    expect((await run("reflect", "--task", "task.json")).code).toBe(0);
    expect((await run("--config", "own.yml", "detect")).stderr).toMatch(/Bad settings in api\/own\.yml/);
    expect((await run("--config", "../own.yml", "report", "--out", "out.html")).code).toBe(0);
    expect([repo.exists("api/out.html"), repo.read(LOG_FILE).trim().split("\n").length]).toEqual([true, 2]);
  });

  it("a nested repository is not left", async () => {
    const repo = createRepo({ [LOG_FILE]: lintLog() });
    repo.write({ "inner/src/index.js": "" });
    repo.git("init", "--quiet", "inner");
    await api.reflect({ dir: repo.path("inner/src"), ...NOTE });
    expect(repo.exists(`inner/${LOG_FILE}`)).toBe(true);
  });

  it("the project is found without git too", async () => {
    const folder = new Repo();
    folder.write({ [LOG_FILE]: lintLog(), "src/index.js": "" });
    expect((await api.reflections({ dir: folder.path("src") })).reflections).toHaveLength(5);
  });
});

describe("a folder of its own", () => {
  it.each([
    [LOG_FILE, ""],
    [".playbook-refine/amendments.json", "{}"],
    [".github/playbook-refine.yml", ""],
    ["agents/state/rotation.json", "{}"],
    [".squad/agents/dev/history.md", ""],
  ])("is known by %s, also from below", async (sign, content) => {
    const repo = createRepo({ [LOG_FILE]: lintLog(), [`team/${sign}`]: content, "team/src/index.js": "" });
    const { file } = await api.reflect({ dir: repo.path("team/src"), ...NOTE });
    expect([repo.read(`team/${file}`), repo.read(LOG_FILE)]).toEqual([expect.stringContaining("cents"), lintLog()]);
  });

  it("is known by any log, or by its settings file, when it is named", async () => {
    const repo = createRepo({
      [LOG_FILE]: lintLog(),
      "api/tasks/lessons.md": LESSONS,
      "web/notes.md": LESSONS,
      "web/own.yml": "sources: [{ path: notes.md }]",
    });
    const files = async (options) => (await api.reflections(options)).reflections.map(({ file }) => file);
    expect(await files({ dir: repo.path("api") })).toEqual(["tasks/lessons.md"]);
    expect(await files({ dir: repo.path("web"), config: "own.yml" })).toEqual(["notes.md"]);
  });

  it("is known though a sparse checkout leaves its files out", async () => {
    const repo = createRepo({ [`team/${LOG_FILE}`]: lintLog(), "team/src/index.js": "" });
    repo.git("sparse-checkout", "set", "team/src");
    await expect(api.reflect({ dir: repo.path("team/src"), ...NOTE })).rejects.toThrow(/add team\/\.playbook-refine"/);
  });

  it("is refused on GitHub, before any request", async () => {
    const repo = createRepo({ [`team/${LOG_FILE}`]: lintLog() });
    const github = { repository: "", token: "" };
    await expect(api.retro({ dir: repo.path("team"), github })).rejects.toThrow(/^team has .* Leave out --repo/);
  });
});
